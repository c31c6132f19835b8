// Draws a grid of any size, and says the same to a screen reader.

import { byId, span } from "./dom.js";
import { BLANK, clashes, DIGITS, symbolsOf } from "./grid.js";
import { arrows, cellMark, type Role, rolesOf } from "./marks.js";
import type { Step } from "./ninefold/ninefold.js";
import type { Variant } from "./puzzle.js";

/** The givens, with whatever has been worked out from them. */
export interface Scene {
  givens: string;
  variant?: Variant | undefined;
  grid?: string;
  candidates?: string[];
  step?: Step;
  mistakes?: number[];
}

const SPOKEN: Record<Role, string> = {
  placed: "is placed",
  removed: "is removed",
  on: "would hold",
  off: "would not hold",
  contradiction: "would both hold and not hold",
  key: "",
};

/** The width of a cell in the engine's drawings. */
const DRAWN_CELL = 100;

export const table = byId("board", HTMLTableElement);
const frame = byId("frame", HTMLElement);

let drawnVariant: Variant | undefined;

export function size(): number {
  return table.rows.length;
}

export function cells(): HTMLElement[] {
  return [...table.querySelectorAll("td")];
}

export function draw(scene: Scene): void {
  const { variant, step, mistakes = [], grid = scene.givens } = scene;
  if (size() === 0 || variant !== drawnVariant) layOut(variant);
  const [givens, symbols] = [symbolsOf(scene.givens), symbolsOf(grid)];
  const clashing = new Set(variant ? [] : clashes(grid).flatMap((clash) => clash.cells));
  cells().forEach((element, cell) => {
    const { nodes, words } = contents(scene, cell, symbols[cell] ?? BLANK);
    const mark = step ? cellMark(step, cell) : "";
    const states: [className: string, spoken: string, holds: boolean][] = [
      ["given", "given", givens[cell] !== BLANK],
      ["clash", "clashes", clashing.has(cell)],
      ["wrong", "wrong", mistakes.includes(cell)],
      ["pattern", "in the pattern", mark === "pattern"],
      ["unit", "", mark === "unit"],
    ];
    const held = states.filter(([, , holds]) => holds);
    const place = `Row ${Math.floor(cell / size()) + 1}, column ${(cell % size()) + 1}: ${words}`;
    const label = [place, ...held.map(([, spoken]) => spoken)].filter(Boolean);
    element.replaceChildren(...nodes);
    element.className = ["cell", ...held.map(([className]) => className)].join(" ");
    element.setAttribute("aria-label", label.join(", "));
  });
  byId("arrows", SVGElement).replaceChildren(...(step ? arrows(step) : []));
}

/** Fades the arrows that lead to none of the claims in `text`; with no text, none of them. */
export function pickOutArrows(text?: string): void {
  for (const arrow of byId("arrows", SVGElement).querySelectorAll("path")) {
    arrow.classList.toggle(
      "faded",
      text !== undefined && !text.includes(arrow.dataset.claim ?? ""),
    );
  }
}

/** Makes the cells and their labels, over the engine's drawing of a variant's lines and rules. */
function layOut(variant: Variant | undefined): void {
  drawnVariant = variant;
  const numbers = Array.from({ length: variant?.size ?? 9 }, (_, index) => String(index + 1));
  if (numbers.length !== size()) {
    table.replaceChildren();
    for (const row of numbers.map(() => table.insertRow()))
      numbers.forEach(() => void row.insertCell());
  }
  for (const axis of ["rows", "columns"]) {
    byId(axis, HTMLElement).replaceChildren(...numbers.map((number) => span(number)));
  }
  // The drawing is the engine's own markup. It holds none of a puzzle's text.
  const drawing = variant && new DOMParser().parseFromString(variant.svg, "image/svg+xml");
  byId("drawing", HTMLElement).replaceChildren(...(drawing ? [drawing.documentElement] : []));
  frame.style.setProperty("--size", String(numbers.length));
  frame.style.setProperty("--margin", String((variant?.margin ?? 0) / DRAWN_CELL));
  table.setAttribute("aria-readonly", String(Boolean(variant)));
  document.body.classList.toggle("variant", Boolean(variant));
}

function contents(
  { variant, candidates, step }: Scene,
  cell: number,
  symbol: string,
): { nodes: (Node | string)[]; words: string } {
  if (symbol !== BLANK) return { nodes: [symbol], words: symbol };
  const left = (variant?.candidates ?? candidates)?.[cell];
  if (!left || left.length === variant?.size) return { nodes: [], words: "blank" };
  const words = `candidates ${[...left].join(" ")}`;
  if (variant) return { nodes: [span(left, "pencilmarks")], words };
  const roles = (digit: string): Role[] => (step ? rolesOf(step, cell, Number(digit)) : []);
  const drawn = (it: string): Node =>
    left.includes(it) ? span(it, ["mark", ...roles(it)].join(" ")) : span("");
  const spoken = [...left].flatMap((it) =>
    roles(it).flatMap((role) => (SPOKEN[role] ? `${it} ${SPOKEN[role]}` : [])),
  );
  return { nodes: DIGITS.flatMap((it) => [drawn(it), " "]), words: [words, ...spoken].join(", ") };
}
