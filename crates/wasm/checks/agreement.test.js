// Under Node, the package answers as the command line does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { count, explain, generate, init, rate, solve } from "../dist/ninefold/ninefold.js";
import { CASES, commandLine } from "./cases.js";

await init();

const LIMIT = 20_000;
const CAUSES = {
  multiple: /more than one solution/,
  unsolvable: /no solution/,
  invalid: /clash/,
};

/** @param {string} status */
const causeOf = (status) => CAUSES[/** @type {keyof CAUSES} */ (status)];

/**
 * @param {Record<string, any>} row
 * @param {string[]} names
 */
const pick = (row, ...names) => Object.fromEntries(names.map((name) => [name, row[name]]));

test("solve gives the known status and the command line's solution", () => {
  for (const { name, puzzle, status, solution } of CASES) {
    const [expected] = commandLine("solve", puzzle);
    const outcome = solve(puzzle);
    assert.equal(outcome.status, status, name);
    assert.deepEqual(pick(outcome, "status", "solution"), pick(expected, "status", "solution"));
    if (status === "unique") assert.equal(outcome.solution, solution, name);
  }
});

test("a guess budget runs out where it does on the command line", () => {
  const statuses = CASES.map(({ name, puzzle }) => {
    const { status } = solve(puzzle, { maxGuesses: 5 });
    assert.equal(status, commandLine("solve", puzzle, "--max-guesses", "5")[0].status, name);
    return status;
  });
  assert.ok(statuses.includes("undecided") && statuses.includes("unique"));
});

test("count gives the known number and the command line's", () => {
  for (const { name, puzzle, solutions } of CASES) {
    const [row] = commandLine("count", puzzle, "--limit", String(LIMIT));
    const known = { found: Math.min(Number(solutions), LIMIT), exact: Number(solutions) < LIMIT };
    assert.deepEqual(count(puzzle, LIMIT), known, name);
    assert.deepEqual(
      count(puzzle, LIMIT),
      { found: row.count, exact: row.status === "exact" },
      name,
    );
  }
});

test("rate gives the command line's rating, or throws its reason for having none", () => {
  const fields = ["rating", "difficulty", "hardest"];
  for (const { name, puzzle } of CASES) {
    const [row] = commandLine("rate", puzzle);
    if (row.status !== "unique") assert.throws(() => rate(puzzle), causeOf(row.status), name);
    else assert.deepEqual(pick(rate(puzzle), ...fields), pick(row, ...fields), name);
  }
});

test("explain takes the command line's steps through the same positions", () => {
  for (const { name, puzzle, solutions } of CASES) {
    const rows = commandLine("explain", puzzle, "--grids");
    const end = rows.pop();
    if (solutions === "0") {
      assert.throws(() => explain(puzzle), causeOf(end.status), name);
      continue;
    }
    const { steps, status, ...last } = explain(puzzle);
    assert.deepEqual([status, steps.length], [end.status, rows.length], name);
    assert.deepEqual(last, pick(end, "grid", "candidates"), name);
    steps.forEach(({ before, ...step }, index) => {
      assert.deepEqual(step, pick(rows[index], ...Object.keys(step)), name);
      if (index === 0) assert.equal(before.grid, puzzle, name);
      else assert.deepEqual(before, pick(rows[index - 1], "grid", "candidates"), name);
    });
  }
});

test("a seed generates the command line's puzzles", () => {
  /** @type {[import("../dist/ninefold/ninefold.js").GenerateOptions, string][]} */
  const requests = [
    [{ seed: 1 }, "--seed 1"],
    [{ seed: 2n ** 64n - 1n }, "--seed 18446744073709551615"],
    [{ seed: 2, symmetry: "mirror", clues: [28, 32] }, "--seed 2 --symmetry mirror --clues 28..32"],
    [{ seed: 3, difficulty: "expert" }, "--seed 3 --difficulty expert"],
    [{ seed: 4, rating: [2, "2.6"] }, "--seed 4 --rating 2.0..2.6"],
  ];
  for (const [options, flags] of requests) {
    const rows = commandLine("generate", "-n", "5", ...flags.split(" "));
    const expected = rows.map(({ puzzle, solution, rating = null }) => ({
      puzzle,
      solution,
      rating,
    }));
    assert.deepEqual(generate(5, options), expected, flags);
  }
});
