// The well-known puzzles of data/, and the command line's answers.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @param {string} name */
function linesOf(name) {
  return readFileSync(new URL(`../../../data/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
}

export const HARDEST = linesOf("hardest.txt");

export const CASES = linesOf("cases.tsv")
  .slice(1)
  .map((line) => {
    const [name = "", puzzle = "", status = "", solutions = "", solution = ""] = line.split("\t");
    return { name, puzzle, status, solutions, solution };
  });

/** @param {string} name */
export function named(name) {
  const found = CASES.find((it) => it.name === name);
  if (!found) throw new Error(`no case is called ${name}`);
  return found;
}

/** @param {string} grid */
export function rowsOf(grid) {
  return Array.from({ length: 9 }, (_, row) => [...grid.slice(9 * row, 9 * row + 9)]);
}

/**
 * The rows that `ninefold … --format jsonl` prints.
 * @param {string[]} words
 * @returns {any[]}
 */
export function commandLine(...words) {
  const program = process.env.NINEFOLD;
  if (!program) throw new Error("set NINEFOLD to the path of the ninefold program");
  const run = spawnSync(program, [...words, "--format", "jsonl"], { maxBuffer: 1 << 28 });
  if (run.status !== 0 && run.status !== 1) throw run.error ?? new Error(String(run.stderr));
  const lines = String(run.stdout).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
