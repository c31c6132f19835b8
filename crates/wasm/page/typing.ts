// Moving about the grid and filling it, by keyboard, pointer or keypad.

import { cells, table } from "./board.js";
import { byId } from "./dom.js";
import { BLANK, columnOf, DIGITS, rowOf } from "./grid.js";

export interface Sheet {
  isBlank(cell: number): boolean;
  write(cell: number, symbol: string): void;
}

const MOVES: Record<string, (cell: number) => number> = {
  ArrowLeft: (cell) => (columnOf(cell) > 0 ? cell - 1 : cell),
  ArrowRight: (cell) => (columnOf(cell) < 8 ? cell + 1 : cell),
  ArrowUp: (cell) => (rowOf(cell) > 0 ? cell - 9 : cell),
  ArrowDown: (cell) => (rowOf(cell) < 8 ? cell + 9 : cell),
  Home: (cell) => 9 * rowOf(cell),
  End: (cell) => 9 * rowOf(cell) + 8,
};
const BLANKS = [..." .0_-*x"];

let selected = 0;
/** The cell just typed in, until the selection moves again. */
let typed: number | undefined;

/** The grid is one stop for the Tab key: its selected cell. */
export function select(cell: number): void {
  selected = Math.max(0, Math.min(cell, 80));
  typed = undefined;
  cells.forEach((element, index) => {
    element.tabIndex = index === selected ? 0 : -1;
    element.setAttribute("aria-selected", String(index === selected));
  });
  if (table.contains(document.activeElement)) cells[selected]?.focus();
}

/** Acts on a key, and says whether it meant anything. Typing moves on, as it does in text. */
function press(key: string, sheet: Sheet): boolean {
  if (MOVES[key]) {
    select(MOVES[key](selected));
  } else if (DIGITS.includes(key) || BLANKS.includes(key)) {
    const cell = selected;
    sheet.write(cell, DIGITS.includes(key) ? key : BLANK);
    select(cell + 1);
    typed = cell;
  } else if (key === "Backspace" || key === "Delete") {
    if (key === "Backspace") select(typed ?? (sheet.isBlank(selected) ? selected - 1 : selected));
    sheet.write(selected, BLANK);
  } else {
    return false;
  }
  return true;
}

function keypadButton(key: string, sheet: Sheet): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = key === BLANK ? "×" : key;
  if (key === BLANK) button.ariaLabel = button.title = "Leave blank";
  button.addEventListener("click", () => press(key, sheet));
  return button;
}

export function listenForTyping(sheet: Sheet): void {
  select(0);
  cells.forEach((element, index) => {
    element.addEventListener("focus", () => select(index));
  });
  table.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && press(event.key, sheet)) event.preventDefault();
  });
  byId("keypad", HTMLElement).append(...[...DIGITS, BLANK].map((key) => keypadButton(key, sheet)));
}
