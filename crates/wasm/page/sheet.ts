// The puzzle being worked on, and those before it. The grid, the text box and the address follow it.

import { draw } from "./board.js";
import { type Message, type Offer, say } from "./card.js";
import { byId, setEnabled } from "./dom.js";
import { cancel } from "./engine.js";
import { BLANK, EMPTY, withCell } from "./grid.js";
import { ready } from "./messages.js";
import { closeStepper } from "./stepper.js";

export const textBox = byId("text", HTMLTextAreaElement);

let current = EMPTY;
const earlier: string[] = [];
let addressTimer: number | undefined;

export function puzzle(): string {
  return current;
}

export function isBlank(cell: number): boolean {
  return current[cell] === BLANK;
}

export function write(cell: number, symbol: string): void {
  replace(withCell(current, cell, symbol));
}

export function replace(next: string, message?: Message): void {
  if (next !== current) earlier.push(current);
  show(next, message);
  updateAddress();
}

export function undo(): void {
  const previous = earlier.pop();
  if (!previous) return;
  show(previous);
  updateAddress();
}

/** Browsers limit how often the address may change, so this waits for a pause in the typing. */
function updateAddress(): void {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${current}`), 300);
}

/** Drops any result, and any work towards one, and shows the bare puzzle. */
export function reset(message: Message, offer?: Offer): void {
  cancel();
  closeStepper();
  draw({ puzzle: current });
  say(message, offer);
}

/** Says what is wrong with the text box's contents, or with `""` that nothing is. */
export function setFault(fault: string): void {
  byId("fault", HTMLElement).textContent = fault;
  textBox.setAttribute("aria-invalid", String(fault !== ""));
}

/** Shows a puzzle, with no way back to the one before. */
export function show(next: string, message = ready(next)): void {
  current = next;
  reset(message);
  textBox.value = current === EMPTY ? "" : current;
  setFault("");
  setEnabled(byId("undo", HTMLButtonElement), earlier.length > 0);
}
