// Times the Interactive Sudoku Solver on puzzles from standard input, one line of its text each.
//
//   node benches/iss.mjs PATH_TO_ISS [MILLISECONDS] < puzzles.txt
//
// For each puzzle it prints the solutions found (two at most) and the best time, in microseconds,
// to build the solver and search. Parsing is not timed. A puzzle is repeated for MILLISECONDS
// (20 by default), after a pass over the quick ones that warms up the compiler.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [root, milliseconds = 20] = process.argv.slice(2);
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const load = (path) => import(pathToFileURL(resolve(root, path)));
const { SudokuParser } = await load("js/sudoku_parser.js");
const { SudokuBuilder } = await load("js/solver/sudoku_builder.js");

function time(puzzle) {
  const start = performance.now();
  const found = SudokuBuilder.build(puzzle).countSolutions(2);
  return { found, elapsed: performance.now() - start };
}

function repeat(puzzle, first) {
  let [best, spent] = [first, first.elapsed];
  while (spent < milliseconds) {
    const run = time(puzzle);
    spent += run.elapsed;
    if (run.elapsed < best.elapsed) best = run;
  }
  return best;
}

const puzzles = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => SudokuParser.parseText(line));
// A run of a second or more has warmed up by itself, and is not made again.
const warmUps = puzzles.map(time);
puzzles.forEach((puzzle, index) => {
  const first = warmUps[index].elapsed < 1000 ? time(puzzle) : warmUps[index];
  const { found, elapsed } = repeat(puzzle, first);
  console.log(`${found}\t${(1000 * elapsed).toFixed(0)}`);
});
