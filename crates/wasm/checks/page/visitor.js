// What a visitor does on the page and sees there, and the list of the visits to be made.

import { DESKTOP } from "../browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<typeof import("../browser.js").launch>>} Site */
/** @typedef {(page: Page, site: Site) => Promise<void>} Visit */

/** @type {{ name: string, body: Visit, device: typeof DESKTOP, browsers: string[] }[]} */
export const VISITS = [];

/**
 * A test that starts on the freshly opened page, and by default runs in each browser.
 * @param {string} name
 * @param {Visit} body
 */
export function visit(name, body, device = DESKTOP, browsers = ["CHROMIUM", "FIREFOX"]) {
  VISITS.push({ name, body, device, browsers });
}

/**
 * Opens an address as a link from elsewhere would.
 * @param {Page} page
 * @param {string} address
 */
export async function follow(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

/**
 * The page's address, once it ends like this.
 * @param {Page} page
 * @param {string} end
 */
export async function addressEnding(page, end) {
  await page.waitForFunction((it) => location.href.endsWith(it), end);
  return page.evaluate(() => location.href);
}

/**
 * @param {Page} page
 * @param {string[]} names
 */
export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/**
 * @param {Page} page
 * @param {number} index
 */
export function cell(page, index) {
  return page.locator(".cell").nth(index);
}

/**
 * What the result card says once no work is going on.
 * @param {Page} page
 */
export async function result(page) {
  await page.locator('#result:not([data-tone="busy"])').waitFor();
  return (await page.getByRole("status").locator("> *").allTextContents()).join(" | ");
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/**
 * Clicks a button, and gives the result.
 * @param {Page} page
 * @param {string} name
 */
export async function press(page, name) {
  await button(page, name).click();
  return result(page);
}

/**
 * Pastes through the clipboard, and gives the result.
 * @param {Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
  return result(page);
}

/**
 * The digits on the grid, without the candidates.
 * @param {Page} page
 */
export function grid(page) {
  return page.$$eval(".cell", (cells) =>
    cells.map((cell) => (!cell.childElementCount && cell.textContent) || ".").join(""),
  );
}

/**
 * The names of the cells that match a selector.
 * @param {Page} page
 * @param {string} selector
 */
export async function cellsThat(page, selector) {
  const hits = await page.$$eval(
    ".cell",
    (all, it) => all.map((cell) => cell.matches(it)),
    selector,
  );
  const size = Math.sqrt(hits.length);
  return hits.flatMap((hit, at) => (hit ? `r${Math.floor(at / size) + 1}c${(at % size) + 1}` : []));
}
