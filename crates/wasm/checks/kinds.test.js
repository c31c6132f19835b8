// Other sizes and rules, and a game in progress.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  count,
  draw,
  explain,
  generate,
  grade,
  hint,
  init,
  parse,
  rate,
  read,
  solve,
} from "../dist/ninefold/ninefold.js";
import { commandLine, HARDEST, named } from "./cases.js";
import { HEX, JIGSAW, KILLER, LINK, PENCILMARKS, SIXTEEN } from "./variants.js";

await init();

const AUTO = /** @type {const} */ ({ size: "auto" });
const { puzzle, solution } = named("norvig-grid2");

/** @param {string} cells */
const integers = (cells) => [...cells].map((symbol) => parseInt(symbol, 36) || 0);

test("every kind is solved and counted as on the command line, but only when asked for", () => {
  for (const { puzzle, solution } of [SIXTEEN, HEX, KILLER, LINK, PENCILMARKS]) {
    assert.deepEqual(solve(puzzle, AUTO), { status: "unique", solution, clash: null });
    assert.equal(commandLine("solve", puzzle)[0].solution, solution);
    assert.deepEqual(count(puzzle, null, AUTO), { found: 1, exact: true });
    for (const call of [solve, parse, rate]) assert.throws(() => call(puzzle), /size: "auto"/);
  }
});

test("the options give a size, a box and a variant", () => {
  const empty = ".".repeat(16);
  assert.equal(count(empty, null, { size: 4 }).found, 288);
  assert.equal(count(empty, null, { variant: "latin" }).found, 576);
  assert.equal(count(empty, null, { variant: ["diagonal"] }).found, 48);
  assert.equal(solve(JIGSAW.puzzle, { variant: "jigsaw" }).solution, JIGSAW.solution);
  assert.equal(solve(".Shape~5x5.NoBoxes.Thermo~R1C1~R1C2", { size: 5 }).status, "multiple");
  const [wide, tall] = [/** @type {const} */ ([2, 3]), "3x2"];
  const ones = `1${".".repeat(7)}1${".".repeat(27)}`;
  assert.equal(solve(ones, { box: wide }).clash, "r1c1 and r2c3 both hold 1 in box 1");
  assert.equal(solve(ones, { box: tall }).status, "multiple");
});

test("a larger puzzle may be integers, in rows or not", () => {
  const cells = integers(SIXTEEN.puzzle);
  const rows = Array.from({ length: 16 }, (_, row) => cells.slice(16 * row, 16 * row + 16));
  for (const form of [cells, rows, Uint8Array.from(cells)]) {
    for (const size of [16, AUTO.size])
      assert.equal(solve(form, { size }).solution, SIXTEEN.solution);
  }
  const spaced = solve(cells.join(" "), AUTO).solution;
  assert.equal(spaced, integers(SIXTEEN.solution).join(" "));
});

test("what read gives can be passed on, and describes the puzzle", () => {
  const table = `name,puzzle\nfirst,${LINK.puzzle}\nsecond,"${KILLER.puzzle}"`;
  const readings = [...read(table), ...read(HEX.puzzle), ...read(PENCILMARKS.puzzle)];
  assert.deepEqual(
    readings.map(({ puzzle, size, symbols }) => solve(puzzle, { size, symbols }).solution),
    [LINK, KILLER, HEX, PENCILMARKS].map((it) => it.solution),
  );
  assert.deepEqual(
    readings.map(({ size, isClassic, title }) => [size, isClassic, title]),
    [
      [6, false, "first"],
      [9, false, "second"],
      [16, false, null],
      [9, true, null],
    ],
  );
  assert.deepEqual(
    [readings[3]?.grid, readings[3]?.candidates?.[2]],
    [named("easy1").puzzle, "124"],
  );
  assert.equal(read(LINK.puzzle)[0]?.author, "</p><b>Me</b>");
  assert.equal(read(JIGSAW.puzzle, { variant: "jigsaw" })[0]?.puzzle, JIGSAW.puzzle);
  assert.match(read(`${puzzle} ${named("easy1").solution}`)[0]?.warnings[0] ?? "", /contradicts/);
});

test("a drawing has the givens unless they are left out, and none of the setter's words", () => {
  const texts = (/** @type {string} */ svg) => svg.split("<text").length - 1;
  assert.deepEqual([texts(draw(puzzle).svg), texts(draw(puzzle, { digits: false }).svg)], [17, 0]);
  const { svg, margin, notes } = draw(LINK.puzzle);
  assert.ok(margin >= 50 && notes.length >= 5);
  assert.doesNotMatch(svg + notes, /alert/);
});

test("pencilmarks are rated and explained, any kind is graded, and nested chains go further", () => {
  assert.equal(
    rate(PENCILMARKS.puzzle, AUTO).rating,
    commandLine("rate", PENCILMARKS.puzzle)[0].rating,
  );
  assert.equal(explain(PENCILMARKS.puzzle, AUTO).grid, PENCILMARKS.solution);
  assert.deepEqual(grade(named("easy1").puzzle), { difficulty: "easy", hardest: "hidden-single" });
  assert.equal(
    grade(SIXTEEN.puzzle).difficulty,
    commandLine("rate", SIXTEEN.puzzle, "--trial-depth")[0].difficulty,
  );
  const [hardest = ""] = HARDEST;
  assert.equal(
    rate(hardest, { nested: true }).rating,
    commandLine("rate", hardest, "--nested")[0].rating,
  );
  assert.equal(explain(hardest, { nested: true }).status, "solved");
  assert.deepEqual(
    [puzzle, puzzle].map(rate).map((it) => it.value),
    [2.6, 2.6],
  );
});

test("a hint is the wrong cells, or else the next digit", () => {
  const slips = `4169${".".repeat(77)}`;
  for (const entries of [slips, integers(slips)]) {
    const { status, wrongCells, placement } = hint(puzzle, entries);
    assert.deepEqual([status, wrongCells, placement], ["wrong", ["r1c3", "r1c4"], null]);
  }
  const { before, ...step } = explain(puzzle).steps[0] ?? assert.fail();
  const next = {
    status: "next",
    text: step.text,
    wrongCells: [],
    placement: step.placement,
    steps: [step],
  };
  for (const entries of [undefined, before.grid]) assert.deepEqual(hint(puzzle, entries), next);
  assert.equal(hint(puzzle, solution).status, "solved");
  assert.equal(hint(puzzle, null, { techniques: "x-wing" }).status, "stuck");
});

test("a hint takes any kind, with entries in the puzzle's symbols or as integers", () => {
  for (const entries of [HEX.solution, integers(SIXTEEN.solution)]) {
    assert.equal(hint(HEX.puzzle, entries).status, "solved");
  }
  assert.deepEqual(hint(KILLER.puzzle, `42${".".repeat(79)}`).wrongCells, ["r1c2"]);
  const { cell, digit } = hint(KILLER.puzzle).placement ?? assert.fail();
  assert.equal(String(digit), KILLER.solution[9 * Number(cell[1]) + Number(cell[3]) - 10]);
});

test("a seed generates the command line's puzzles of any kind", () => {
  /** @type {[import("../dist/ninefold/ninefold.js").GenerateOptions, string][]} */
  const requests = [
    [{ size: 6, difficulty: "medium" }, "--size 6 --difficulty medium"],
    [{ box: "3x2", variant: "diagonal" }, "--box 3x2 --variant diagonal"],
    [{ size: 6, variant: "jigsaw" }, "--size 6 --variant jigsaw"],
    [{ size: 6, variant: "killer" }, "--size 6 --variant killer"],
    [{ size: 4, pattern: "x..x.xx..xx.x..x" }, "--size 4 --pattern x..x.xx..xx.x..x"],
    [{ technique: "naked-pair" }, "--technique naked-pair"],
  ];
  for (const [options, flags] of requests) {
    const rows = commandLine("generate", "-n", "2", "--seed", "1", ...flags.split(" "));
    const expected = rows.map((row) => [
      [row.puzzle, row.regions ?? []].flat().join(" "),
      row.solution,
    ]);
    const made = generate(2, { seed: 1, ...options });
    assert.deepEqual(
      made.map((it) => [it.puzzle, it.solution]),
      expected,
      flags,
    );
  }
});

test("bad input of another kind throws an Error that names the cause", () => {
  /** @type {[Function, unknown[], RegExp][]} */
  const calls = [
    [solve, [SIXTEEN.puzzle, { size: 12 }], /of a 12x12 puzzle/],
    [solve, [KILLER.puzzle, { size: 6 }], /expected a 6×6 puzzle, found 9×9/],
    [solve, [puzzle, { size: 3 }], /size must be a whole number from 4 to 25, not 3/],
    [solve, [puzzle, { box: "wide" }], /box: expected rows and columns/],
    [solve, [puzzle, { variant: "round" }], /variant: expected one of .*"round"/],
    [solve, [Array(15).fill(0), AUTO], /a puzzle must be .* not a list of 15/],
    [solve, [Array(16).fill(5), AUTO], /r1c1 must be a whole number from 0 to 4, not 5/],
    [solve, [LINK.puzzle.slice(0, -40), AUTO], /cut short/],
    [solve, [".SumLine~10~R1C1~R1C2", AUTO], /SumLine.* is not supported/],
    [explain, [KILLER.puzzle, AUTO], /only classic/],
    [hint, [puzzle, puzzle.slice(1)], /entries: .*80/],
    [hint, [named("norvig-impossible").puzzle], /unsolvable/],
    [generate, [1, { size: 6, rating: 2 }], /classic/],
  ];
  for (const [call, inputs, message] of calls) {
    assert.throws(() => call(...inputs), { name: "Error", message });
  }
});
