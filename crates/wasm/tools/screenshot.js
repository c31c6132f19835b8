// Retakes docs/web.png: the page on a step that has a chain.

import { fileURLToPath } from "node:url";
import { launch } from "../checks/browser.js";
import { paste, press } from "../checks/page/visitor.js";
import { explain, generate, init } from "../dist/ninefold/ninefold.js";

await init();
const [{ puzzle } = { puzzle: "" }] = generate(1, { seed: 12, rating: 7.1, symmetry: "rotate180" });
const index = explain(puzzle).steps.findIndex((step) => step.technique === "forcing-chain");

const site = await launch("CHROMIUM");
const { page } = await site.openTab({
  viewport: { width: 1200, height: 950 },
  deviceScaleFactor: 1.5,
});
await page.goto(site.address);
await paste(page, puzzle);
await press(page, "Explain");
await page.getByRole("slider").fill(String(index));
await page.getByRole("heading", { name: "Ninefold" }).click();
await page.screenshot({ path: fileURLToPath(new URL("../../../docs/web.png", import.meta.url)) });
await site.close();
