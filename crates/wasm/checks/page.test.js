// Each of the page's actions, as a visitor would take it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { explain, generate, init, rate } from "../dist/ninefold/ninefold.js";
import {
  button,
  cellsThat,
  DESKTOP,
  grid,
  launch,
  PHONE,
  paste,
  press,
  result,
} from "./browser.js";
import { named, rowsOf } from "./cases.js";

await init();
const site = await launch();
after(() => site.close());

const { puzzle, solution } = named("easy1");
const EMPTY = named("empty").puzzle;

/**
 * @param {string} name
 * @param {(page: import("playwright-core").Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} device
 */
function visit(name, body, device = DESKTOP) {
  test(name, async (context) => {
    const { page, faults } = await site.open(device);
    context.after(() => page.close());
    await body(page);
    assert.deepEqual(faults, []);
  });
}

visit("a puzzle is typed, solved and explained by keyboard alone", async (page) => {
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${puzzle.slice(0, 5)}9`);
  await page.keyboard.press("Backspace");
  await page.keyboard.type(puzzle.slice(5));
  assert.equal(await grid(page), puzzle);
  for (let stop = 0; stop < 11; stop++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.match(await result(page), /Exactly one solution/);
  assert.equal(await grid(page), solution);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await result(page), /^Step 1 of 51/);
  for (const key of ["ArrowRight", "Enter", "ArrowLeft"]) await page.keyboard.press(key);
  assert.match(await result(page), /^Step 2 of 51/);
});

visit("clashes show as they are typed, and go when mended", async (page) => {
  await press(page, "Clear");
  await page.getByRole("gridcell").first().click();
  await page.keyboard.type("5...5");
  for (const key of ["Home", "ArrowDown", "ArrowRight", "5"]) await page.keyboard.press(key);
  assert.deepEqual(await cellsThat(page, ".clash"), ["r1c1", "r1c5", "r2c2"]);
  assert.match(await press(page, "Solve"), /5 repeats in row 1 \| It is in r1c1 and r1c5/);
  await page.getByRole("gridcell").first().press("Delete");
  assert.deepEqual(await cellsThat(page, ".clash"), []);
  assert.match(await result(page), /2 clues/);
});

visit("spreadsheet cells are pasted, rated and kept over a reload", async (page) => {
  const cells = rowsOf(puzzle).map((row) => row.join("\t").replaceAll(".", ""));
  assert.match(await paste(page, cells.join("\n")), /^Loaded \| 30 clues/);
  assert.equal(await grid(page), puzzle);
  assert.match(await press(page, "Rate"), /Easy, 1\.2 \| Its hardest technique: hidden single/);
  await page.waitForURL(`**/*#${puzzle}`);
  await page.reload();
  await result(page);
  assert.equal(await grid(page), puzzle);
  assert.match(await paste(page, `${named("hola1").puzzle}\n${puzzle}`), /first of 2 puzzles/);
});

visit("garbled text is refused with its cause, and nothing is lost", async (page) => {
  const before = await grid(page);
  for (const text of [puzzle.slice(1), puzzle.replace("7", "<img src=x>")]) {
    assert.match(await paste(page, text), /That text was not loaded/);
    assert.match(await page.getByRole("alert").innerText(), /line 1/i);
    assert.equal(await page.getByRole("textbox").inputValue(), text);
    assert.equal(await grid(page), before);
  }
  await page.getByRole("textbox").fill(puzzle);
  await press(page, "Load");
  assert.equal(await grid(page), puzzle);
  assert.equal(await page.locator("#fault").textContent(), "");
});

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

visit("steps go forward and back, each with its cells marked", async (page) => {
  const [hard = assert.fail()] = generate(1, { seed: 1, rating: 7.1 });
  const { steps } = explain(hard.puzzle);
  await paste(page, hard.puzzle);
  await press(page, "Explain");
  for (const index of [0, steps.findIndex((step) => step.chains.length > 0)]) {
    const step = steps[index] ?? assert.fail("the puzzle needs a chain");
    await page.getByRole("slider").fill(String(index));
    assert.match(await press(page, "Next step"), new RegExp(`^Step ${index + 2} of`));
    assert.ok((await press(page, "Previous step")).endsWith(step.text.slice(-30)));
    assert.equal(await grid(page), step.before.grid);
    assert.deepEqual(await cellsThat(page, ".pattern"), step.cells);
    const placed = step.placement ? [step.placement.cell] : [];
    const removed = [...new Set(step.eliminations.map((it) => it.cell))];
    assert.deepEqual(await cellsThat(page, ":has(.placed)"), placed);
    assert.deepEqual(await cellsThat(page, ":has(.removed)"), removed);
    const marks = await page.locator(".cell .mark").allTextContents();
    assert.equal(marks.join(""), step.before.candidates.join(""));
    assert.equal((await page.locator("#arrows path").count()) > 0, step.chains.length > 0);
  }
  await page.keyboard.press("End");
  assert.match(await result(page), /Solved/);
  assert.equal(await grid(page), hard.solution);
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

visit(
  "on a phone the keypad fills cells, and a step fits on the screen with its grid",
  async (page) => {
    await page.getByRole("gridcell").nth(1).tap();
    await button(page, "1").tap();
    await button(page, "Leave blank").tap();
    assert.match(await grid(page), /^41\.{4}8/);
    await press(page, "Explain");
    const { width, height } = PHONE.viewport;
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    const box = (await page.locator("#detail").boundingBox()) ?? assert.fail("no sentence");
    assert.ok(box.y + box.height + (await page.evaluate(() => scrollY)) <= height);
  },
  PHONE,
);

visit("axe finds no barrier in light or dark", async (page) => {
  await page.evaluate(axe.source);
  const scenes = [
    () => paste(page, puzzle).then(() => press(page, "Rate")),
    () => press(page, "Explain"),
    () => paste(page, named("clashing-givens").puzzle).then(() => paste(page, "garbled")),
  ];
  for (const enter of scenes) {
    await enter();
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await page.emulateMedia({ colorScheme });
      /** @type {axe.AxeResults} */
      const { violations } = await page.evaluate("axe.run()");
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      assert.deepEqual(found.slice(0, 5), []);
    }
  }
});
