// A game in progress.

import assert from "node:assert/strict";
import { named } from "../cases.js";
import {
  addressEnding,
  cell,
  cellsThat,
  grid,
  keys,
  paste,
  press,
  result,
  visit,
} from "./visitor.js";

const { puzzle, solution } = named("norvig-grid2");

visit("a player's mistakes are found, and the clues are safe", async (page) => {
  await paste(page, puzzle);
  assert.match(await press(page, "Play"), /^Playing \| 64 cells to go/);
  // The first row is 4.....8.5, and its solution 417369825.
  await keys(page, "1", "ArrowRight", "6", "ArrowRight", "9", "Home", "Delete", "2");
  assert.match(await result(page), /That cell is a clue/);
  assert.equal(await grid(page), `4169${puzzle.slice(4)}`);
  for (const name of ["Check", "Hint"]) {
    assert.match(await press(page, name), /2 mistakes \| Look again at r1c3 and r1c4/);
    assert.deepEqual(await cellsThat(page, ".wrong"), ["r1c3", "r1c4"]);
  }
  await cell(page, 2).click();
  await keys(page, "7");
  assert.deepEqual(await cellsThat(page, ".wrong"), ["r1c4"]);
  await keys(page, "ArrowRight", "Backspace");
  assert.match(await press(page, "Check"), /No mistakes \| 62 cells to go/);
  await press(page, "Solve");
  assert.equal(await grid(page), solution);
});

visit("a hint builds on the entries, and gives one digit", async (page) => {
  await paste(page, puzzle);
  for (let filled = 1; filled <= 4; filled++) {
    assert.match(await press(page, "Hint"), /^Hint, step 1 of/);
    await keys(page, "End");
    const [, row, column, digit = ""] = /r(\d)c(\d) is (\d)\.$/.exec(await result(page)) ?? [];
    assert.deepEqual(await cellsThat(page, ":has(.placed)"), [`r${row}c${column}`]);
    await (filled % 2 ? press(page, "Fill it in") : keys(page, digit));
    assert.match(await result(page), new RegExp(`^Playing \\| ${64 - filled} cells to go`));
  }
  assert.match(solution, new RegExp(await grid(page)));
});

visit(
  "a game lasts over a reload, is not shared with the address, and can be won",
  async (page) => {
    await paste(page, `..${solution.slice(2)}`);
    await press(page, "Play");
    await keys(page, "4");
    await page.waitForFunction(() => history.state.entries.startsWith("4"));
    await page.reload();
    assert.match(await result(page), /^Playing \| 1 cell to go/);
    assert.match(await addressEnding(page, ""), /#007/);
    await keys(page, "1");
    assert.match(await result(page), /You solved it/);
  },
);
