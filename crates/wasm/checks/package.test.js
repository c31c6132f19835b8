// What the package takes, and how it refuses the rest.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { count, explain, generate, init, parse, rate, solve } from "../dist/ninefold/ninefold.js";
import { named, rowsOf } from "./cases.js";

const { puzzle, solution } = named("easy1");
const rows = rowsOf(puzzle);
const numbers = rows.map((row) => row.map((cell) => Number(cell) || 0));
const lines = rows.map((row) => row.join(""));

test("a call before init says to await it", async () => {
  assert.throws(() => solve(puzzle), /await init\(\) first/);
  await init();
});

test("the module holds no gzip decoder and no tables of encodings", () => {
  const bytes = readFileSync(new URL("../dist/ninefold/engine_bg.wasm", import.meta.url));
  for (const sign of ["gzip header", "encoding_rs"]) assert.ok(!bytes.includes(sign), sign);
});

test("a puzzle is read the same in every usual form", () => {
  const boxed = lines.map((line) => line.replace(/(...)(...)(...)/, "$1 | $2 | $3"));
  const forms = {
    zeros: puzzle.replaceAll(".", "0"),
    padded: `\ufeff  ${puzzle}\r\n\r\n`,
    rows: lines.join("\r\n"),
    drawn: boxed.map((line, row) => (row % 3 ? line : `----+-----+----\n${line}`)).join("\n"),
    titled: `Grid 01\n${lines.join("\n")}`,
    saved: `[Puzzle]\n${lines.join("\n")}\n[State]\n${rowsOf(solution).join("\n").replaceAll(",", "")}`,
    spreadsheet: rows.map((row) => row.join("\t").replaceAll(".", "")).join("\r\n"),
    table: `solution,puzzle\n${solution},${puzzle}\n`,
    json: JSON.stringify(numbers),
  };
  for (const [name, text] of Object.entries(forms)) assert.deepEqual(parse(text), [puzzle], name);
  for (const form of [forms.drawn, numbers, numbers.flat(), Uint8Array.from(numbers.flat())]) {
    assert.deepEqual(solve(form), { status: "unique", solution, clash: null });
  }
});

test("parse lists several puzzles, which solve refuses", () => {
  const other = named("hola1").puzzle;
  assert.deepEqual(parse(`${puzzle}\n${other}`), [puzzle, other]);
  assert.throws(() => solve(`${puzzle}\n${other}`), /expected one puzzle, found 2/);
});

test("a clash is an answer that names its cells", () => {
  const clash = "r1c1 and r1c2 both hold 1 in row 1";
  assert.deepEqual(solve(named("two-in-a-box").puzzle), {
    status: "invalid",
    solution: null,
    clash,
  });
});

test("options take effect", () => {
  assert.equal(solve(puzzle, { first: true }).status, "solved");
  assert.deepEqual(count(named("sixteen-clues").puzzle, null), { found: 10_106, exact: true });
  assert.equal(count(named("sixteen-clues").puzzle, null, { maxGuesses: 9 }).exact, false);
  assert.equal(
    explain(named("sqlite-example").puzzle, { techniques: ["singles"] }).status,
    "stuck",
  );
  const hint = explain(puzzle, { maxSteps: 1 });
  assert.deepEqual([hint.status, hint.steps], ["stopped", explain(puzzle).steps.slice(0, 1)]);
  assert.notDeepEqual(generate(), generate());
});

test("a rating's value is a number to sort by", () => {
  assert.equal(rate(named("norvig-grid2").puzzle).value, 2.6);
  assert.equal(rate(named("easter-monster").puzzle).value, Infinity);
});

test("a generator that gives up hands over what it made", () => {
  const options = { seed: 1, clues: /** @type {const} */ ([17, 25]) };
  assert.throws(
    () => generate(1000, { ...options, maxAttempts: 3 }),
    (/** @type {Error & { made: unknown[] }} */ { message, made }) => {
      assert.match(message, /^made [1-9]\d* of 1000 puzzles: .*maxAttempts/);
      assert.deepEqual(made, generate(made.length, options));
      return true;
    },
  );
});

test("bad input throws an Error that names the cause, and does no harm", () => {
  /** @type {[Function, unknown[], RegExp][]} */
  const calls = [
    [solve, [""], /no puzzle/],
    [solve, [puzzle.slice(1)], /80/],
    [solve, [`${puzzle}1`], /82/],
    [solve, [puzzle.replace("7", "q")], /q/],
    [solve, [lines.with(3, "8...6...").with(4, "34..8.3..1").join("\n")], /line \d/],
    [solve, ["1.3.3.1.2.4.4.2."], /expected a 9×9 puzzle, found 4×4/],
    [solve, [undefined], /a puzzle must be a string, 81 integers or 9 rows of 9, not undefined/],
    [solve, [numbers.flat().with(10, 12)], /r2c2 must be a whole number from 0 to 9, not 12/],
    [solve, [numbers.flat().with(80, 1.5)], /r9c9 .* not 1.5/],
    [solve, [Array(81)], /r1c1 .* not undefined/],
    [solve, [numbers.with(2, [1, 2])], /row 3 must be a list of 9 integers, not a list of 2/],
    [solve, [puzzle, { max_guesses: 1 }], /"max_guesses" is not an option: .* maxGuesses/],
    [solve, [puzzle, { maxGuesses: -1 }], /maxGuesses must be a whole number/],
    [solve, [puzzle, { first: "no" }], /first must be true or false, not "no"/],
    [count, [puzzle, 0], /limit must be a whole number from 1/],
    [count, [puzzle, Number.NaN], /limit .* not NaN/],
    [parse, [81], /text must be a string, not 81/],
    [explain, [puzzle, { techniques: "guessing" }], /"guessing" is not a technique/],
    [generate, [{ seed: 1 }], /n must be a whole number .* not an object/],
    [generate, [1, { seed: 2 ** 60 }], /seed must be a bigint/],
    [generate, [1, { seed: 2n ** 64n }], /seed must be a whole number/],
    [generate, [1, { clues: 16 }], /no puzzle with one solution has 16 clues/],
    [generate, [1, { rating: 2.55 }], /"2.55" is not a rating/],
    [generate, [1, { difficulty: "evil" }], /"evil" is not a difficulty/],
    [generate, [1, { difficulty: "easy", rating: 1.2 }], /not both/],
    [generate, [1, { symmetry: "round" }], /no symmetry is called "round"/],
  ];
  for (const [call, inputs, message] of calls) {
    assert.throws(() => call(...inputs), { name: "Error", message });
  }
  assert.equal(solve(puzzle).solution, solution);
});
