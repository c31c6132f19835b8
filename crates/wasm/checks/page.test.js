// Makes each visit of page/ in each browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../dist/ninefold/ninefold.js";
import { launch } from "./browser.js";
import "./page/typing.js";
import "./page/loading.js";
import "./page/answers.js";
import "./page/explaining.js";
import "./page/playing.js";
import "./page/variants.js";
import "./page/access.js";
import { follow, VISITS } from "./page/visitor.js";

await init();

const ONLY = new RegExp(process.env.VISITS ?? "");

/**
 * A new tab takes Firefox seconds to make, so each device has one for all its visits.
 * @param {import("node:test").TestContext} suite
 * @param {Parameters<typeof launch>[0]} browser
 */
async function visitAll(suite, browser) {
  const wanted = VISITS.filter(
    (it) => it.browsers.includes(browser) && ONLY.test(`${browser} ${it.name}`),
  );
  if (wanted.length === 0) return suite.skip();
  const site = await launch(browser);
  suite.after(() => site.close());
  for (const device of new Set(wanted.map((it) => it.device))) {
    const { page, faults } = await site.openTab(device);
    for (const { name, body } of wanted.filter((it) => it.device === device)) {
      await suite.test(name, { timeout: 180_000 }, async () => {
        faults.length = 0;
        await follow(page, site.address);
        await body(page, site);
        assert.deepEqual(faults, []);
      });
    }
    await page.close();
  }
}

test("the page", { concurrency: true }, async (both) => {
  await Promise.all([
    both.test("in Chromium", { concurrency: false }, (suite) => visitAll(suite, "CHROMIUM")),
    both.test("in Firefox", { concurrency: false }, (suite) => visitAll(suite, "FIREFOX")),
  ]);
});
