// Times the package's `solve` under Node: one call a puzzle, proving uniqueness, best of five passes.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { init, parse, solve } from "../dist/ninefold/ninefold.js";

const PASSES = 5;

/** @param {string[]} puzzles */
function microsecondsEach(puzzles) {
  const start = performance.now();
  for (const puzzle of puzzles) solve(puzzle);
  return (1000 * (performance.now() - start)) / puzzles.length;
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("usage: node crates/wasm/tools/bench.js FILE...");
  process.exit(2);
}

await init();
console.log(["set", "puzzles", "unique", "µs each"].join("\t"));
for (const file of files) {
  const puzzles = parse(readFileSync(file, "utf8"));
  // This pass also lets the JavaScript engine finish optimising the module.
  const unique = puzzles.filter((puzzle) => solve(puzzle).status === "unique").length;
  const best = Math.min(...Array.from({ length: PASSES }, () => microsecondsEach(puzzles)));
  console.log([basename(file), puzzles.length, unique, best.toFixed(1)].join("\t"));
}
