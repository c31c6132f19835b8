// Solving, counting, rating and generating.

import assert from "node:assert/strict";
import { rate } from "../../dist/ninefold/ninefold.js";
import { named } from "../cases.js";
import { button, grid, paste, press, result, visit } from "./visitor.js";

const { puzzle } = named("easy1");
const EMPTY = named("empty").puzzle;

visit("an unsolvable puzzle gets that answer to every question", async (page) => {
  await paste(page, named("norvig-impossible").puzzle);
  for (const name of ["Solve", "Rate", "Explain"])
    assert.match(await press(page, name), /No solution/);
});

visit("an ambiguous puzzle is counted, not rated, and explained until stuck", async (page) => {
  await paste(page, named("sixteen-clues").puzzle);
  assert.match(await press(page, "Solve"), /Not unique \| 10,106 solutions/);
  assert.match(await grid(page), new RegExp(`^(?=\\d{81})${named("sixteen-clues").puzzle}$`));
  assert.match(await press(page, "Rate"), /No rating \| The puzzle has more than one solution/);
  await press(page, "Explain");
  await page.keyboard.press("End");
  assert.match(await result(page), /Stuck \| The puzzle has more than one solution/);
});

visit(
  "a puzzle is generated at each difficulty, and undo brings the last one back",
  async (page) => {
    let before = "";
    for (const difficulty of ["easy", "medium", "hard", "expert", "extreme"]) {
      before = await grid(page);
      await page.getByRole("radio", { name: difficulty }).check();
      assert.match(await press(page, "Generate"), new RegExp(`^New puzzle \\| ${difficulty}`, "i"));
      assert.equal(rate(await grid(page)).difficulty, difficulty);
    }
    await press(page, "Undo");
    assert.equal(await grid(page), before);
  },
);

visit("endless work is ended by Cancel, Escape or an edit", async (page) => {
  const ways = [
    () => button(page, "Cancel").click(),
    () => page.keyboard.press("Escape"),
    () => page.getByRole("gridcell").first().press("Delete"),
  ];
  await paste(page, EMPTY);
  for (const stop of ways) {
    assert.match(await press(page, "Solve"), /At least 100,000 solutions/);
    await button(page, "Count them all").click();
    await page.getByRole("gridcell", { name: /Row 9, column 9: \d/ }).waitFor();
    assert.equal(await page.locator("#headline").textContent(), "Counting…");
    const ended = page.workers().at(-1)?.waitForEvent("close") ?? assert.fail("no worker");
    await stop();
    await ended;
    assert.match(await result(page), /An empty grid/);
  }
  await paste(page, puzzle);
  assert.match(await press(page, "Solve"), /Exactly one solution/);
});

visit("a long count shows how far it has come, and for how long it has run", async (page) => {
  await press(page, "Clear");
  await press(page, "Solve");
  await button(page, "Count them all").click();
  await page.getByText(/At least 10{0,2}(,000){3,} solutions so far/).waitFor();
  await page.getByText(/^\d+ s$/).waitFor();
  await press(page, "Cancel");
  await paste(
    page,
    ".96....7............4.1......876...........9.........1......7.5......1.86....3.2.",
  );
  await press(page, "Solve");
  assert.match(await press(page, "Count them all"), /^Not unique \| 1,265,766 solutions/);
});
