// Bringing in a puzzle from the text box, a paste or the address.

import * as address from "./address.js";
import type { Message } from "./card.js";
import { cause } from "./dom.js";
import { call } from "./engine.js";
import * as messages from "./messages.js";
import { classic, type Source, sourceOf } from "./puzzle.js";
import * as sheet from "./sheet.js";
import * as textbox from "./textbox.js";
import { work } from "./work.js";

const SAMPLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

let underWay: Promise<boolean> | undefined;

/** Text that cannot be read stays in the box to be mended, and the grid stays as it was. */
export function load(source: Source, place = sheet.replace): Promise<boolean> {
  const refuse = (error: unknown): Message => {
    textbox.showSource(source, cause(error));
    return messages.unread(source.text.length <= textbox.LONGEST_TEXT);
  };
  const loading = work("Reading…", refuse, async () => {
    const { puzzle, total } = await call("open", source);
    place(
      { ...puzzle, isPlayed: sheet.puzzle().isPlayed && !puzzle.variant },
      messages.loaded(puzzle, total),
    );
    // The text has more than the grid shows, so it stays at hand.
    const hasMore = total > 1 || Boolean(puzzle.about?.warnings.length);
    if (hasMore && source.text.length <= textbox.LONGEST_TEXT) textbox.showSource(source);
  }).finally(() => {
    if (underWay === loading) underWay = undefined;
  });
  underWay = loading;
  return loading;
}

/**
 * Waits until the grid has the puzzle that was last given, be it in the address, a paste or the text
 * box. It is false if that could not be read.
 */
export async function isLoaded(): Promise<boolean> {
  const typed = textbox.unloaded();
  return underWay ?? (typed ? load(typed) : true);
}

export function followAddress(): void {
  address.forgetAmendment();
  const found = address.current() ?? classic(SAMPLE);
  if ("givens" in found) sheet.open(found);
  else load(found, sheet.open);
}

/** A paste loads a puzzle, unless it is an edit to part of the text box. */
export function onPaste(event: ClipboardEvent): void {
  const { value, selectionStart, selectionEnd } = textbox.box;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const replacesAll = selectionEnd - selectionStart === value.length;
  const isNextPuzzle = value === sourceOf(sheet.puzzle()).text && text.length >= 81;
  const isEdit = !replacesAll && !isNextPuzzle && text.length <= textbox.LONGEST_TEXT;
  if (!text || (event.target === textbox.box && isEdit)) return;
  event.preventDefault();
  load(textbox.pasted(text));
}
