// Serves dist/ as plain files, and opens the page in headless Chromium.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const DESKTOP = { viewport: { width: 1200, height: 860 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

async function serve() {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    readFile(new URL(`../dist${pathname}`, import.meta.url)).then(
      (body) => response.setHeader("Content-Type", TYPES[extname(pathname)] ?? "").end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export async function launch() {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) throw new Error("set CHROMIUM to the path of the browser");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const server = await serve();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  return {
    /**
     * A new tab. `faults` gathers its errors, and any request to another origin.
     * @param {import("playwright-core").BrowserContextOptions} options
     */
    async open(options) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await browser.newPage({ permissions, ...options });
      page.setDefaultTimeout(90_000);
      /** @type {string[]} */
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (entry) => entry.type() === "error" && faults.push(entry.text()));
      page.on("request", (it) => it.url().startsWith(origin) || faults.push(it.url()));
      await page.goto(`${origin}/index.html`);
      return { page, faults };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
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
  return hits.flatMap((hit, cell) => (hit ? `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}` : []));
}
