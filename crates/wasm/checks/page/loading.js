// Puzzles that come from a paste, the text box or the address.

import assert from "node:assert/strict";
import { named, rowsOf } from "../cases.js";
import { SIXTEEN } from "../variants.js";
import {
  addressEnding,
  button,
  follow,
  grid,
  keys,
  paste,
  press,
  result,
  visit,
} from "./visitor.js";

const { puzzle, solution } = named("easy1");
const other = named("hola1");
const zeros = (/** @type {string} */ line) => line.replaceAll(".", "0");

visit("spreadsheet cells are pasted, rated and kept over a reload", async (page) => {
  const cells = rowsOf(puzzle).map((row) => row.join("\t").replaceAll(".", ""));
  assert.match(await paste(page, cells.join("\n")), /^Loaded \| 30 clues/);
  assert.equal(await grid(page), puzzle);
  assert.match(await press(page, "Rate"), /Easy, 1\.2 \| Its hardest technique: hidden single/);
  await addressEnding(page, zeros(puzzle));
  await page.reload();
  await result(page);
  assert.equal(await grid(page), puzzle);
  assert.match(await paste(page, `${other.puzzle}\n${puzzle}`), /first of 2 puzzles/);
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

visit(
  "an address has zeros for blanks, and is read with dots or percent signs too",
  async (page, site) => {
    const dotted = named("norvig-grid2").puzzle;
    await paste(page, dotted);
    assert.equal(await addressEnding(page, "0"), `${site.address}#${zeros(dotted)}`);
    const spaced = encodeURIComponent(
      rowsOf(puzzle)
        .map((row) => row.join(" "))
        .join("\n"),
    );
    for (const hash of [puzzle, puzzle.replaceAll(".", "%2E"), spaced]) {
      await follow(page, `${site.address}#${hash}`);
      await result(page);
      assert.equal(await grid(page), puzzle, hash);
    }
    await follow(page, `${site.address}#${puzzle.slice(0, 70)}%`);
    assert.match(await result(page), /That text was not loaded/);
    assert.match(await press(page, "Solve"), /That text was not loaded/);
  },
);

visit("on a slow connection, Solve answers the puzzle in the address", async (page, site) => {
  for (const linked of [other, SIXTEEN]) {
    const arrive = site.delayEngine();
    await follow(page, `${site.address}#${linked.puzzle}`);
    await button(page, "Solve").click();
    assert.equal(await page.locator("#result").getAttribute("data-tone"), "busy");
    arrive();
    assert.match(await result(page), /Exactly one solution/);
    assert.equal(await grid(page), linked.solution);
  }
});

visit("Solve answers what is typed in the text box, whose error goes on an edit", async (page) => {
  await page.getByRole("textbox").fill(puzzle.slice(0, 80));
  assert.match(await press(page, "Solve"), /That text was not loaded/);
  assert.match(await page.locator("#fault").innerText(), /found 80/);
  await page.getByRole("textbox").focus();
  await keys(page, "ControlOrMeta+End", puzzle.slice(80));
  assert.equal(await page.locator("#fault").textContent(), "");
  assert.match(await press(page, "Solve"), /Exactly one solution/);
  assert.equal(await grid(page), solution);
});

visit("20,000 pasted puzzles stay out of the text box, which would freeze", async (page) => {
  const many = `${puzzle}\n${`${other.puzzle}\n`.repeat(19_999)}`;
  await page.getByRole("textbox").click();
  assert.match(await paste(page, many), /first of 20,000 puzzles/);
  assert.equal(await grid(page), puzzle);
  assert.equal(await page.getByRole("textbox").inputValue(), puzzle);
  assert.match(await paste(page, `${many}123`), /not loaded .* too long for the box/);
  assert.match(await page.locator("#fault").innerText(), /Line 20001/);
  assert.equal(await page.getByRole("textbox").inputValue(), "");
});

visit(
  "Back and Forward go through the earlier puzzles, with what was typed in them",
  async (page, site) => {
    const go = (/** @type {number} */ steps) =>
      page.evaluate(
        (by) =>
          new Promise((done) => {
            addEventListener("popstate", () => done(null), { once: true });
            history.go(by);
          }),
        steps,
      );
    const sample = await grid(page);
    await page.evaluate((hash) => location.assign(hash), `#${puzzle}`);
    await page.getByText("30 clues").waitFor();
    await page.keyboard.type("  4");
    await paste(page, other.puzzle);
    await go(-1);
    assert.equal(await grid(page), `..4${puzzle.slice(3)}`);
    await go(-1);
    assert.deepEqual([await grid(page), await addressEnding(page, "")], [sample, site.address]);
    await go(2);
    assert.equal(await grid(page), other.puzzle);
  },
);
