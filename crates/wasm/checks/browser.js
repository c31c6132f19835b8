// Serves dist/ as plain files, and opens the page in headless Chromium or Firefox.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium, firefox } from "playwright-core";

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

/** Neither browser looks up a name or uses a proxy, so they reach nothing but our server. */
const LAUNCHERS = {
  CHROMIUM: (/** @type {string} */ executablePath) =>
    chromium.launch({
      executablePath,
      args: [
        "--disable-gpu",
        "--disable-background-networking",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    }),
  // This channel drives an ordinary Firefox, through WebDriver BiDi. From version 1.66 at the
  // latest, Playwright sends a command that Firefox ESR 153 lacks.
  FIREFOX: (/** @type {string} */ executablePath) =>
    firefox.launch({
      executablePath,
      channel: "moz-firefox",
      firefoxUserPrefs: {
        "dom.events.testing.asyncClipboard": true,
        "dom.push.connection.enabled": false,
        "network.captive-portal-service.enabled": false,
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
      },
    }),
};

/** @param {() => Promise<unknown>} mayServeEngine */
async function serve(mayServeEngine) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (extname(pathname) === ".wasm") await mayServeEngine();
    else response.setHeader("Cache-Control", "max-age=3600");
    readFile(new URL(`../dist${pathname}`, import.meta.url)).then(
      (body) => response.setHeader("Content-Type", TYPES[extname(pathname)] ?? "").end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** @param {keyof LAUNCHERS} name The environment variable that holds the browser's path. */
export async function launch(name) {
  const executablePath = process.env[name];
  if (!executablePath) throw new Error(`set ${name} to the path of the browser`);
  const browser = await LAUNCHERS[name](executablePath);
  let download = Promise.resolve();
  const server = await serve(() => download);
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  return {
    name,
    address: `${origin}/index.html`,
    /**
     * A new, blank tab. `faults` gathers its errors, and any request to another origin.
     * @param {import("playwright-core").BrowserContextOptions} options
     */
    async openTab(options) {
      const permissions = name === "CHROMIUM" ? ["clipboard-read", "clipboard-write"] : [];
      const page = await browser.newPage({ permissions, ...options });
      page.setDefaultTimeout(90_000);
      /** @type {string[]} */
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (entry) => entry.type() === "error" && faults.push(entry.text()));
      page.on("request", (it) => it.url().startsWith(origin) || faults.push(it.url()));
      return { page, faults };
    },
    /** A slow connection: the engine does not arrive until the function returned is called. */
    delayEngine() {
      let arrive = () => {};
      download = new Promise((resolve) => {
        arrive = resolve;
      });
      return arrive;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
