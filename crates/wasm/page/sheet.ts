// The puzzle being worked on, and those before it. The grid, the text box and the address follow it.

import { describe } from "./about.js";
import * as address from "./address.js";
import { draw } from "./board.js";
import { type Message, type Offer, say } from "./card.js";
import * as cursor from "./cursor.js";
import { byId, setEnabled } from "./dom.js";
import { cancel } from "./engine.js";
import { BLANK, EMPTY } from "./grid.js";
import { ready } from "./messages.js";
import { classic, gridOf, type Puzzle } from "./puzzle.js";
import { closeStepper } from "./stepper.js";
import { showPuzzle } from "./textbox.js";

let current = classic(EMPTY);
const earlier: { puzzle: Puzzle; cursor: number }[] = [];

export function puzzle(): Puzzle {
  return current;
}

/** Changes the puzzle in a small way, which can be undone. */
export function edit(change: Partial<Puzzle>, message?: Message): void {
  earlier.push({ puzzle: current, cursor: cursor.at() });
  show({ ...current, ...change }, message);
  address.amend(current);
}

/** Puts another puzzle in its place. Undo or the browser's Back brings this one back. */
export function replace(next: Puzzle, message?: Message): void {
  earlier.push({ puzzle: current, cursor: cursor.at() });
  open(next, message);
  address.visit(current);
}

/** Shows another puzzle, and leaves the address and the list of changes as they are. */
export function open(next: Puzzle, message?: Message): void {
  show(next, message);
  cursor.moveTo(next.isPlayed ? gridOf(next).indexOf(BLANK) : 0);
}

export function undo(): void {
  const previous = earlier.pop();
  if (!previous) return;
  show(previous.puzzle);
  cursor.moveTo(previous.cursor);
  address.amend(current);
}

/** Drops any result, and any work towards one, and shows the bare puzzle. */
export function reset(message = ready(current), offer?: Offer): void {
  cancel();
  closeStepper();
  draw({ ...current, grid: gridOf(current), mistakes: current.isPlayed ? current.mistakes : [] });
  say(message, offer);
}

/** Shows a puzzle, with no way back to the one before. */
export function show(next: Puzzle, message?: Message): void {
  current = next;
  reset(message);
  showPuzzle(current);
  describe(current);
  byId("play", HTMLElement).setAttribute("aria-pressed", String(current.isPlayed));
  setEnabled(byId("undo", HTMLButtonElement), earlier.length > 0);
  setEnabled(byId("explain", HTMLButtonElement), current.variant?.isClassic ?? true);
}
