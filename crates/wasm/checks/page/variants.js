// Other sizes, and puzzles with rules.

import assert from "node:assert/strict";
import { draw } from "../../dist/ninefold/ninefold.js";
import { PHONE } from "../browser.js";
import { HEX, JIGSAW, KILLER, LINK, PENCILMARKS, SIXTEEN } from "../variants.js";
import {
  addressEnding,
  button,
  cell,
  cellsThat,
  follow,
  grid,
  keys,
  paste,
  press,
  result,
  visit,
} from "./visitor.js";

visit(
  "any puzzle is drawn with its rules and solved, from a paste or a shared address",
  async (page) => {
    for (const { puzzle, solution } of [SIXTEEN, HEX, KILLER, LINK, PENCILMARKS]) {
      const size = Math.sqrt(solution.length);
      const { svg, notes } = draw(puzzle, { digits: false });
      const isDrawnAndSolved = async () => {
        assert.match(await result(page), new RegExp(`^Loaded \\| ${size}×${size}`));
        assert.equal(await page.locator("#drawing svg *").count(), svg.split(/<[a-z]/).length - 2);
        assert.deepEqual(await page.locator("#about li").allTextContents(), notes);
        assert.match(await press(page, "Solve"), /Exactly one solution/);
        assert.equal(await grid(page), solution);
      };
      await paste(page, puzzle);
      await isDrawnAndSolved();
      if (puzzle === SIXTEEN.puzzle || puzzle === PENCILMARKS.puzzle) continue;
      await follow(page, await addressEnding(page, `&size=${size}`));
      await isDrawnAndSolved();
    }
  },
);

visit("a variant is graded but not typed over, and Undo or Clear leaves it", async (page) => {
  const sample = await grid(page);
  await paste(page, SIXTEEN.puzzle);
  await keys(page, "1", "Space", "Delete");
  assert.equal(await grid(page), SIXTEEN.puzzle);
  assert.match(await press(page, "Rate"), /Its grade is/);
  assert.ok(await button(page, "Explain").isDisabled());
  await press(page, "Undo");
  assert.equal(await grid(page), sample);
  await paste(page, KILLER.puzzle);
  await press(page, "Clear");
  await keys(page, "5");
  assert.match(await grid(page), /^5\.{80}$/);
  assert.equal(await page.locator("#drawing *, #about:not([hidden])").count(), 0);
});

visit("a variant that the text does not state is chosen beside it", async (page) => {
  await page.getByRole("combobox").selectOption("jigsaw");
  await page.getByRole("textbox").fill(JIGSAW.puzzle);
  await press(page, "Load");
  await follow(page, await addressEnding(page, "&size=4"));
  assert.match(await press(page, "Solve"), /Exactly one solution/);
  assert.equal(await grid(page), JIGSAW.solution);
  await paste(page, "11..............");
  assert.match(await press(page, "Solve"), /r1c1 and r1c2 both hold 1/);
  assert.deepEqual(await cellsThat(page, ".wrong"), ["r1c1", "r1c2"]);
});

visit("a pasted puzzle's title and other words stay text", async (page) => {
  const about = page.getByRole("region", { name: "About the puzzle" });
  await paste(page, LINK.puzzle);
  assert.equal(await about.getByRole("heading").textContent(), "<img src=x onerror=alert(1)>");
  assert.match(await about.innerText(), /By <\/p><b>Me<\/b>.*<script>alert\(2\)<\/script> & more/s);
  assert.equal(await page.locator("main :is(img, b, script)").count(), 0);
  await paste(page, `title,puzzle\n<b>Mine</b>,${SIXTEEN.puzzle}`);
  assert.equal(await about.getByRole("heading").textContent(), "<b>Mine</b>");
  await paste(
    page,
    JSON.stringify({ size: 4, grid: Array(4).fill(Array(4).fill({})), "<b>x": true }),
  );
  assert.match(await page.locator("#fault").innerText(), /<b>x.* is not supported/);
  assert.equal(await page.locator("main b").count(), 0);
});

visit(
  "on a phone a large grid fits, and its cells lie on the drawing's",
  async (page) => {
    for (const { puzzle, solution } of [SIXTEEN, LINK]) {
      await paste(page, puzzle);
      const size = Math.sqrt(solution.length);
      const last = (await cell(page, solution.length - 1).boundingBox()) ?? assert.fail();
      const corner = await page.locator("#drawing svg").evaluate((svg, end) => {
        const toScreen = /** @type {SVGSVGElement} */ (svg).getScreenCTM() ?? undefined;
        const { x, y } = new DOMPoint(end, end).matrixTransform(toScreen);
        return { x, y };
      }, 100 * size);
      assert.ok(Math.hypot(last.x + last.width - corner.x, last.y + last.height - corner.y) < 1.5);
      assert.ok(
        (await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width,
      );
    }
  },
  PHONE,
);
