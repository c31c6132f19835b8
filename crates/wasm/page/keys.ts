// Sends each key where it belongs, wherever on the page the focus is.

import { cancelIfBusy } from "./card.js";
import * as cursor from "./cursor.js";
import * as sheet from "./sheet.js";
import { openWalk, pressInStepper } from "./stepper.js";
import { type } from "./typing.js";

/** Whether the focused control has a use of its own for the key. */
function belongsTo(control: EventTarget | null, key: string): boolean {
  if (control instanceof HTMLTextAreaElement || control instanceof HTMLSelectElement) return true;
  if (control instanceof HTMLButtonElement) return key === " ";
  const isRadio = control instanceof HTMLInputElement && control.type === "radio";
  return isRadio && (key === " " || key.startsWith("Arrow"));
}

function press({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) {
    const isUndo = key.toLowerCase() === "z" && !altKey && !shiftKey;
    if (isUndo) sheet.undo();
    return isUndo;
  }
  // With Shift, the arrows move about the grid during an explanation too.
  if (!shiftKey && pressInStepper(key)) return true;
  // An explanation is only read, but a player may act on a hint.
  const isExplaining = openWalk()?.end !== undefined;
  if (!cursor.move(key) && (isExplaining || !type(key))) return false;
  cursor.focus();
  return true;
}

export function onKey(event: KeyboardEvent): void {
  if (event.key === "Escape" && openWalk()) sheet.reset();
  else if (event.key === "Escape") cancelIfBusy();
  else if (!belongsTo(event.target, event.key) && press(event)) event.preventDefault();
}
