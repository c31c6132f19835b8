// The marked cell. Like a cursor in text it runs on from row to row, and can stand after the end.

import { cells, size, table } from "./board.js";

const MOVES: Record<string, (at: number, size: number) => number> = {
  ArrowLeft: (at) => at - 1,
  ArrowRight: (at, size) => (at === size * size - 1 ? at : at + 1),
  ArrowUp: (_, size) => (marked() < size ? marked() : marked() - size),
  ArrowDown: (_, size) => (marked() + size < size * size ? marked() + size : marked()),
  Home: (_, size) => marked() - (marked() % size),
  End: (_, size) => marked() - (marked() % size) + size - 1,
};

let position = 0;
let hasJustTyped = false;

/** The cell that the next digit goes in, or the number of cells if the last has been typed. */
export function at(): number {
  return position;
}

/** Whether the cursor has not moved since the cell before it was typed. */
export function followsTyping(): boolean {
  return hasJustTyped;
}

function marked(): number {
  return Math.min(position, size() ** 2 - 1);
}

/** The grid is one stop for the Tab key: its marked cell. */
export function moveTo(wanted: number, isTyping = false): void {
  position = Math.max(0, Math.min(wanted, size() ** 2));
  hasJustTyped = isTyping;
  table.classList.toggle("ended", position !== marked());
  cells().forEach((element, index) => {
    element.tabIndex = index === marked() ? 0 : -1;
    element.setAttribute("aria-selected", String(index === marked()));
  });
  if (table.contains(document.activeElement)) focus();
}

/** Acts on a key that moves the cursor, and says whether it was one. */
export function move(key: string): boolean {
  if (MOVES[key]) moveTo(MOVES[key](position, size()));
  return key in MOVES;
}

/** Sends the keyboard to the grid, so that Space does not press the last button again. */
export function focus(): void {
  cells()[marked()]?.focus({ preventScroll: true });
}

table.addEventListener("click", ({ target }) => {
  const cell = cells().findIndex((element) => element.contains(target as Node));
  if (cell >= 0) moveTo(cell);
});
// A screen reader can move the focus with no click and no key.
table.addEventListener("focusin", ({ target }) => {
  const cell = cells().indexOf(target as HTMLElement);
  if (cell !== marked()) moveTo(cell);
});
