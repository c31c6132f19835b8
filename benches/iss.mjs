// Times the Interactive Sudoku Solver for the `variants` benchmark, which starts this script.
//
//   node benches/iss.mjs PATH_TO_ISS MILLISECONDS
//
// Each line of standard input is a puzzle in the solver's text. It is solved again and again for
// MILLISECONDS, and at least once. The reply is a line with the solutions found (two at most), the
// guesses made, and the best time in seconds to build the solver and search. Parsing is not timed.

import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [root, milliseconds] = process.argv.slice(2);
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const load = (path) => import(pathToFileURL(resolve(root, path)));
const { SudokuParser } = await load("js/sudoku_parser.js");
const { SudokuBuilder } = await load("js/solver/sudoku_builder.js");

function time(puzzle) {
  const start = performance.now();
  const solver = SudokuBuilder.build(puzzle);
  const found = solver.countSolutions(2);
  const elapsed = performance.now() - start;
  return { found, elapsed, guesses: solver.state().counters.guesses };
}

for await (const line of createInterface({ input: process.stdin })) {
  const puzzle = SudokuParser.parseText(line);
  let best = time(puzzle);
  let spent = best.elapsed;
  while (spent < Number(milliseconds)) {
    const run = time(puzzle);
    spent += run.elapsed;
    if (run.elapsed < best.elapsed) best = run;
  }
  console.log(`${best.found} ${best.guesses} ${best.elapsed / 1000}`);
}
