// Typing a puzzle, by keyboard and on a phone.

import assert from "node:assert/strict";
import { PHONE } from "../browser.js";
import { named } from "../cases.js";
import { button, cell, cellsThat, grid, keys, press, result, visit } from "./visitor.js";

const { puzzle, solution } = named("easy1");
const MARKED = '[aria-selected="true"]';

visit("a puzzle is typed, solved and explained by keyboard alone", async (page) => {
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${puzzle.slice(0, 5)}9`);
  await page.keyboard.press("Backspace");
  await page.keyboard.type(puzzle.slice(5));
  assert.equal(await grid(page), puzzle);
  for (let stop = 0; stop < 12; stop++) await page.keyboard.press("Tab");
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

visit(
  "digits fill the marked cell on opening, and after Clear, a keypad key or Generate",
  async (page) => {
    await page.keyboard.type("9 7");
    assert.match(await grid(page), /^9\.7\.{3}8/);
    await press(page, "Clear");
    await page.keyboard.type(" 1 2");
    assert.match(await grid(page), /^\.1\.2\.{77}$/);
    await press(page, "3");
    await page.keyboard.type(" 4");
    assert.match(await grid(page), /^\.1\.23\.4\.{74}$/);
    await press(page, "Generate");
    const made = await grid(page);
    await page.keyboard.type(" 5");
    assert.equal(await grid(page), `.5${made.slice(2)}`);
  },
);

visit("the cursor runs back over a row's end, and follows an undo", async (page) => {
  await press(page, "Clear");
  await page.keyboard.type("123456788");
  await keys(page, "ArrowLeft", "9", "4", "7", "ControlOrMeta+z", "5");
  assert.match(await grid(page), /^12345678945\.{70}$/);
  await keys(page, "Space", "ControlOrMeta+z", "6", "ArrowUp", "End", "ArrowRight");
  assert.match(await grid(page), /^123456789456\.{69}$/);
  assert.deepEqual(await cellsThat(page, MARKED), ["r2c1"]);
});

visit("an 82nd key changes nothing, and says so", async (page) => {
  await cell(page, 79).click();
  await page.keyboard.type("931");
  assert.match(await result(page), /The grid ends here/);
  assert.match(await grid(page), /93$/);
  await keys(page, "ArrowLeft", "2");
  assert.match(await grid(page), /92$/);
  await keys(page, "Backspace", "Backspace");
  assert.match(await grid(page), /4\.{6}$/);
});

visit(
  "on a phone the keypad types, and erases the digit that was meant",
  async (page, site) => {
    // Firefox cannot be told to touch.
    const touch = (/** @type {import("playwright-core").Locator} */ target) =>
      site.name === "FIREFOX" ? target.click() : target.tap();
    await touch(cell(page, 5));
    await touch(button(page, "2"));
    assert.match(await grid(page), /^4\.{4}28\.5/);
    await touch(button(page, "Erase"));
    assert.match(await grid(page), /^4\.{5}8\.5/);
    for (const name of ["4", "Blank"]) await touch(button(page, name));
    assert.match(await grid(page), /^4\.{4}4\.\.5/);

    await touch(cell(page, 5));
    const ring = (/** @type {number} */ index) =>
      cell(page, index).evaluate((it) => getComputedStyle(it).boxShadow);
    assert.deepEqual(await cellsThat(page, ".clash"), ["r1c1", "r1c6"]);
    assert.notEqual(await ring(5), await ring(0));
    await touch(button(page, "Erase"));
    assert.match(await grid(page), /^4\.{7}5/);
  },
  PHONE,
);
