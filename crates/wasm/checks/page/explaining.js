// Following an explanation.

import assert from "node:assert/strict";
import { explain, generate } from "../../dist/ninefold/ninefold.js";
import { PHONE } from "../browser.js";
import { HARDEST, named } from "../cases.js";
import { button, cell, cellsThat, grid, keys, paste, press, result, visit } from "./visitor.js";

const [NEEDS_NESTING = "", HAS_CASES = ""] = HARDEST;

/**
 * @param {import("playwright-core").Page} page
 * @param {number} index
 */
async function goToStep(page, index) {
  await page.getByRole("slider").fill(String(index));
}

visit("steps go forward and back, each with its cells marked", async (page) => {
  const [hard = assert.fail()] = generate(1, { seed: 1, rating: 7.1 });
  const { steps } = explain(hard.puzzle);
  await paste(page, hard.puzzle);
  await press(page, "Explain");
  for (const index of [0, steps.findIndex((step) => step.chains.length > 0)]) {
    const step = steps[index] ?? assert.fail("the puzzle needs a chain");
    await goToStep(page, index);
    assert.match(await press(page, "Next step"), new RegExp(`^Step ${index + 2} of`));
    assert.ok(
      (await press(page, "Previous step")).replaceAll("\n", " ").endsWith(step.text.slice(-30)),
    );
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

visit("a step that argues by cases shows one at a time", async (page) => {
  const { steps } = explain(HAS_CASES);
  await paste(page, HAS_CASES);
  await press(page, "Explain");
  for (const index of [20, 37]) {
    const { chains } = steps[index] ?? assert.fail();
    assert.ok(chains.length > 2);
    await goToStep(page, index);
    for (const [place, chain] of chains.entries()) {
      const { cell, digit } = chain[0] ?? assert.fail();
      if (index === 20) await button(page, `${cell} is ${digit}`).click();
      else if (place > 0) await keys(page, "ArrowDown");
      const shown = await result(page);
      assert.match(shown, new RegExp(`case ${place + 1} of ${chains.length} `));
      assert.deepEqual(shown.match(/\bif r\dc\d is \d/gi), [`If ${cell} is ${digit}`]);
      assert.ok(
        shown.split("\n").every((line) => line.length < 330),
        shown,
      );
      const placed = chain.filter((it) => it.holds).map((it) => it.cell);
      assert.deepEqual(await cellsThat(page, ":has(.on)"), placed.sort());
      assert.equal(await page.locator(".cell .contradiction").count(), 0);
    }
  }
});

visit("pointing at a line of a long chain picks out its arrows", async (page) => {
  await paste(page, HAS_CASES);
  await press(page, "Explain");
  await goToStep(page, 20);
  await press(page, "r9c2 is 9");
  await page.locator(".line", { hasText: /^r3c6 is 5/ }).hover();
  const picked = await page.$$eval("#arrows :not(.faded)", (all) =>
    all.map((it) => it.dataset.claim),
  );
  assert.deepEqual(picked, ["r3c8 is not 5"]);
});

visit("the candidate that a chain states both ways is marked", async (page) => {
  const { steps } = explain(HAS_CASES);
  await paste(page, HAS_CASES);
  await press(page, "Explain");
  for (const words of ["which contradicts that", "which contradicts the assumption"]) {
    const index = steps.findIndex((step) => step.text.includes(words));
    const { cell, digit } = steps[index]?.chains[0]?.at(-1) ?? assert.fail(words);
    await goToStep(page, index);
    assert.deepEqual(await cellsThat(page, ":has(.contradiction)"), [cell]);
    assert.equal(await page.locator(".cell .contradiction").textContent(), String(digit));
  }
});

visit("the keys step wherever one has clicked, and change no clue", async (page) => {
  const before = await grid(page);
  await press(page, "Explain");
  await page.locator("#detail").click();
  await keys(page, "ArrowRight");
  assert.match(await result(page), /^Step 2 of/);
  await cell(page, 0).click();
  await keys(page, "ArrowRight", "Space", "Delete", "7");
  assert.match(await result(page), /^Step 4 of/);
  await keys(page, "Escape");
  assert.match(await result(page), /^Ready/);
  assert.equal(await grid(page), before);
});

visit("a stuck explanation goes on with nested chains, and so does a rating", async (page) => {
  await paste(page, NEEDS_NESTING);
  await press(page, "Explain");
  await keys(page, "End");
  assert.match(await result(page), /^After 6 steps \| Stuck/);
  assert.match(
    await press(page, "Go on with nested chains"),
    /^Step 7 of .* Nested forcing chains/,
  );
  await keys(page, "End");
  assert.match(await result(page), /Solved/);
  assert.match(await grid(page), new RegExp(`^(?=\\d{81})${NEEDS_NESTING}$`));
  assert.match(await press(page, "Rate"), /Extreme, 9\.5\+/);
  assert.match(await press(page, "Rate with nested chains"), /Extreme, \d+\.\d \|/);
});

visit(
  "on a phone a step fits on the screen with its grid, and can be closed",
  async (page) => {
    const { width, height } = PHONE.viewport;
    const boxOf = async (/** @type {string} */ id) =>
      (await page.locator(id).boundingBox()) ?? assert.fail(id);
    await paste(page, named("easy1").puzzle);
    await press(page, "Explain");
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    const sentence = await boxOf("#detail");
    assert.ok(sentence.y + sentence.height + (await page.evaluate(() => scrollY)) <= height);
    assert.match(await press(page, "Close"), /^Ready/);
    assert.ok(await button(page, "Erase").isVisible());

    await paste(page, HAS_CASES);
    await press(page, "Explain");
    await goToStep(page, 20);
    await keys(page, "ArrowDown", "ArrowDown");
    await page.locator("#detail").evaluate((it) => it.scrollIntoView({ block: "end" }));
    assert.ok((await boxOf("#board")).y >= 0, "the grid stays in view over a long case");
  },
  PHONE,
);
