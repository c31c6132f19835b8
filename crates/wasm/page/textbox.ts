// The form that shows the puzzle as text, and takes another.

import { byId } from "./dom.js";
import { EMPTY } from "./grid.js";
import { type Puzzle, type Source, sourceOf } from "./puzzle.js";

/** A browser freezes while it lays out a box with much more text than this. */
export const LONGEST_TEXT = 30_000;

export const box = byId("text", HTMLTextAreaElement);
const variants = byId("variant", HTMLSelectElement);

/** Whether the form holds something other than the puzzle on the grid. */
let isEdited = false;

export function contents(): Source {
  return { text: box.value, kind: variants.value ? { variant: variants.value } : {} };
}

/** What was put in the form and is not yet on the grid, if anything. */
export function unloaded(): Source | undefined {
  return isEdited && box.value.trim() ? contents() : undefined;
}

/** Pasted text is read under a variant only if that was chosen for it. */
export function pasted(text: string): Source {
  return { text, kind: isEdited ? contents().kind : {} };
}

export function showPuzzle(puzzle: Puzzle): void {
  const { text, kind } = sourceOf(puzzle);
  showSource({ text: text === EMPTY ? "" : text, kind });
}

export function showSource({ text, kind }: Source, fault = ""): void {
  box.value = text.length > LONGEST_TEXT ? "" : text;
  variants.value = String(kind.variant ?? "");
  isEdited = fault !== "";
  setFault(fault);
}

function setFault(fault: string): void {
  byId("fault", HTMLElement).textContent = fault;
  box.setAttribute("aria-invalid", String(fault !== ""));
}

byId("paste", HTMLFormElement).addEventListener("input", () => {
  isEdited = true;
  setFault("");
});
