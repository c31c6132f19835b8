// Draws the grid, and says the same to a screen reader.

import { byId, span } from "./dom.js";
import { BLANK, CELLS, clashes, columnOf, DIGITS, rowOf } from "./grid.js";
import { arrows, cellMark, type Role, roleOf } from "./marks.js";
import type { Step } from "./ninefold/ninefold.js";

/** The givens, with whatever has been worked out from them. */
export interface Scene {
  puzzle: string;
  grid?: string;
  candidates?: string[];
  step?: Step;
}

const SPOKEN: Partial<Record<Role, string>> = {
  placed: "is placed",
  removed: "is removed",
  on: "would hold",
  off: "would not hold",
};

export const table = byId("board", HTMLTableElement);
export const cells = DIGITS.flatMap(() => {
  const row = table.insertRow();
  return DIGITS.map(() => row.insertCell());
});
for (const axis of ["rows", "columns"]) {
  byId(axis, HTMLElement).append(...DIGITS.map((digit) => span(digit)));
}

export function draw(scene: Scene): void {
  const clashing = new Set(clashes(scene.puzzle).flatMap((clash) => clash.cells));
  for (const cell of CELLS) drawCell(scene, cell, clashing.has(cell));
  byId("arrows", SVGElement).replaceChildren(...(scene.step ? arrows(scene.step) : []));
}

function drawCell(scene: Scene, cell: number, isClash: boolean): void {
  const element = cells[cell] as HTMLElement;
  const isGiven = scene.puzzle[cell] !== BLANK;
  const mark = scene.step ? cellMark(scene.step, cell) : "";
  const { nodes, words } = contents(scene, cell);
  element.replaceChildren(...nodes);
  element.className = ["cell", isGiven ? "given" : "", isClash ? "clash" : "", mark].join(" ");
  const label = [
    `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${words}`,
    isGiven && "given",
    isClash && "clashes",
    mark === "pattern" && "in the pattern",
  ];
  element.setAttribute("aria-label", label.filter(Boolean).join(", "));
}

function contents(scene: Scene, cell: number): { nodes: (Node | string)[]; words: string } {
  const symbol = (scene.grid ?? scene.puzzle).charAt(cell);
  if (symbol !== BLANK) return { nodes: [symbol], words: symbol };
  const left = scene.candidates?.[cell];
  if (!left) return { nodes: [], words: "blank" };
  const role = (digit: string): Role => (scene.step ? roleOf(scene.step, cell, Number(digit)) : "");
  const drawn = (it: string): Node => (left.includes(it) ? span(it, `mark ${role(it)}`) : span(""));
  const roles = [...left].flatMap((it) => (SPOKEN[role(it)] ? `${it} ${SPOKEN[role(it)]}` : []));
  return {
    nodes: DIGITS.flatMap((it) => [drawn(it), " "]),
    words: [`candidates ${[...left].join(" ")}`, ...roles].join(", "),
  };
}
