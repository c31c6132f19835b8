// Filling the grid, by keyboard or keypad: with clues, or during play with the player's digits.

import * as cursor from "./cursor.js";
import { byId, element } from "./dom.js";
import { BLANK, DIGITS, withCell } from "./grid.js";
import * as messages from "./messages.js";
import * as sheet from "./sheet.js";

const BLANKS = [..." .0_-*x"];
const ERASERS = ["Backspace", "Delete"];

/** Acts on a key, and says whether it meant anything. */
export function type(key: string): boolean {
  const { variant, isPlayed } = sheet.puzzle();
  if (variant || ![DIGITS, BLANKS, ERASERS].flat().includes(key)) return false;
  const symbol = DIGITS.includes(key) ? key : BLANK;
  if (isPlayed) enter(cursor.at(), symbol);
  else if (ERASERS.includes(key)) eraseClue(key === "Backspace");
  else typeClue(symbol);
  return true;
}

/** Typing moves on, as it does in text. */
function typeClue(symbol: string): void {
  const cell = cursor.at();
  if (cell === 81) sheet.reset(messages.PAST_THE_END);
  else writeClue(cell, symbol);
  cursor.moveTo(cell + 1, true);
}

/** Backspace takes what was just typed, or else the marked digit, or else goes back a cell. */
function eraseClue(isBackspace: boolean): void {
  const isOnDigit = DIGITS.includes(sheet.puzzle().givens.charAt(cursor.at()));
  const goesBack = isBackspace && (cursor.followsTyping() || !isOnDigit);
  const cell = Math.max(0, cursor.at() - Number(goesBack));
  if (cell === 81) return;
  writeClue(cell, BLANK);
  cursor.moveTo(cell);
}

function writeClue(cell: number, symbol: string): void {
  const { givens, entries } = sheet.puzzle();
  const change = {
    givens: withCell(givens, cell, symbol),
    entries: withCell(entries, cell, BLANK),
  };
  sheet.edit({ ...change, mistakes: [], about: undefined });
}

/** Writes a player's digit. The cursor stays, since a player seldom wants the next cell. */
export function enter(cell: number, symbol: string): void {
  const { givens, entries, mistakes } = sheet.puzzle();
  const others = mistakes.filter((other) => other !== cell);
  if (givens[cell] !== BLANK) sheet.reset(messages.LOCKED);
  else sheet.edit({ entries: withCell(entries, cell, symbol), mistakes: others });
}

export function makeKeypad(): void {
  const keypad = byId("keypad", HTMLElement);
  keypad.prepend(...DIGITS.map((key) => Object.assign(element("button", key), { value: key })));
  for (const button of keypad.querySelectorAll("button")) {
    button.addEventListener("click", ({ detail: clicks }) => {
      type(button.value);
      // Someone who pressed the button by keyboard keeps their place.
      if (clicks > 0) cursor.focus();
    });
  }
}
