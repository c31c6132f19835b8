// Connects the page's controls to what they do.

import { explain, generate, rate, solve } from "./actions.js";
import * as cursor from "./cursor.js";
import { byId } from "./dom.js";
import { EMPTY } from "./grid.js";
import { onKey } from "./keys.js";
import { followAddress, load, onPaste } from "./loading.js";
import type { Difficulty } from "./ninefold/ninefold.js";
import { check, hint, setPlaying } from "./play.js";
import { classic } from "./puzzle.js";
import * as sheet from "./sheet.js";
import * as textbox from "./textbox.js";
import { makeKeypad } from "./typing.js";

function onClick(id: string, act: () => unknown): void {
  byId(id, HTMLButtonElement).addEventListener("click", () => act());
}

/** For a button after which one types. */
function onClickThenType(id: string, act: () => unknown): void {
  onClick(id, async () => {
    await act();
    cursor.focus();
  });
}

/** On a phone the forms are below the grid, so bring back what they change. */
function onSubmit(id: string, act: (fields: FormData) => Promise<unknown>): void {
  const form = byId(id, HTMLFormElement);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const before = sheet.puzzle();
    await act(new FormData(form));
    if (sheet.puzzle() === before) return;
    cursor.focus();
    byId("frame", HTMLElement).scrollIntoView({ block: "nearest" });
  });
}

makeKeypad();
onClick("solve", solve);
onClick("rate", rate);
onClick("explain", explain);
onClick("hint", hint);
onClick("close", sheet.reset);
onClickThenType("play", () => setPlaying(!sheet.puzzle().isPlayed));
onClickThenType("check", check);
onClickThenType("undo", sheet.undo);
onClickThenType("clear", () => sheet.replace(classic(EMPTY)));
onSubmit("new", (fields) => generate(fields.get("difficulty") as Difficulty));
onSubmit("paste", () => load(textbox.contents()));
addEventListener("paste", onPaste);
addEventListener("keydown", onKey);
addEventListener("popstate", followAddress);

sheet.open(classic(EMPTY));
followAddress();
