// Barriers to people who use a keyboard, a screen reader or high contrast.

import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP } from "../browser.js";
import { named } from "../cases.js";
import { LINK } from "../variants.js";
import { paste, press, visit } from "./visitor.js";

// Firefox cannot be told which theme to prefer.
visit(
  "axe finds no barrier in light or dark",
  async (page) => {
    await page.evaluate(axe.source);
    const scenes = [
      () => paste(page, named("easy1").puzzle).then(() => press(page, "Rate")),
      () => press(page, "Explain"),
      () => paste(page, LINK.puzzle),
      () => paste(page, named("clashing-givens").puzzle).then(() => paste(page, "garbled")),
    ];
    for (const enter of scenes) {
      await enter();
      for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
        await page.emulateMedia({ colorScheme });
        /** @type {axe.AxeResults} */
        const { violations } = await page.evaluate("axe.run()");
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        assert.deepEqual(found.slice(0, 5), []);
      }
    }
  },
  DESKTOP,
  ["CHROMIUM"],
);
