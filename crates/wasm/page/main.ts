// Connects the page's controls to what they do.

import { explain, generate, load, rate, solve } from "./actions.js";
import { cancelIfBusy } from "./card.js";
import { byId } from "./dom.js";
import { EMPTY } from "./grid.js";
import type { Difficulty } from "./ninefold/ninefold.js";
import * as sheet from "./sheet.js";
import { listenForTyping, select } from "./typing.js";

const SAMPLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

function onClick(id: string, act: () => void): void {
  byId(id, HTMLButtonElement).addEventListener("click", () => act());
}

/** On a phone the forms are below the grid, so bring back what they change. */
function onSubmit(id: string, act: (fields: FormData) => Promise<void>): void {
  const form = byId(id, HTMLFormElement);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const before = sheet.puzzle();
    await act(new FormData(form));
    if (sheet.puzzle() !== before) byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
  });
}

/** A paste loads a puzzle, unless it is an edit to part of the text box. */
function onPaste(event: ClipboardEvent): void {
  const { value, selectionStart, selectionEnd } = sheet.textBox;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const replacesAll = selectionEnd - selectionStart === value.length;
  const isNextPuzzle = value === sheet.puzzle() && text.length >= 81;
  if (!text || (event.target === sheet.textBox && !replacesAll && !isNextPuzzle)) return;
  event.preventDefault();
  load(text);
}

function onKey(event: KeyboardEvent): void {
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
  if (isUndo && event.target !== sheet.textBox) sheet.undo();
  if (event.key === "Escape") cancelIfBusy();
}

function followAddress(): void {
  if (location.hash.length > 1) load(location.hash.slice(1));
}

listenForTyping(sheet);
onClick("solve", solve);
onClick("rate", rate);
onClick("explain", explain);
onClick("undo", sheet.undo);
onClick("clear", () => {
  sheet.replace(EMPTY);
  select(0);
});
onSubmit("new", (fields) => generate(fields.get("difficulty") as Difficulty));
onSubmit("paste", () => load(sheet.textBox.value));
addEventListener("paste", onPaste);
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);

sheet.show(location.hash.length > 1 ? EMPTY : SAMPLE);
followAddress();
