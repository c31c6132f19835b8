// A game in progress: the player fills in a classic puzzle, and asks for mistakes or a hint.

import { ask } from "./actions.js";
import * as address from "./address.js";
import * as cursor from "./cursor.js";
import { call } from "./engine.js";
import { cellsNamed, merged } from "./grid.js";
import { isLoaded } from "./loading.js";
import * as messages from "./messages.js";
import type { Hint } from "./ninefold/ninefold.js";
import * as sheet from "./sheet.js";
import { openStepper } from "./stepper.js";
import { enter } from "./typing.js";

/** Starts or stops play, and says whether it could. The entries are kept for the next start. */
export async function setPlaying(isPlayed: boolean): Promise<boolean> {
  if (!(await isLoaded()) || sheet.puzzle().variant) return false;
  if (sheet.puzzle().isPlayed === isPlayed) return true;
  sheet.open({ ...sheet.puzzle(), isPlayed });
  address.amend(sheet.puzzle());
  return true;
}

/** Marks the mistakes, or else says that there are none. */
function review({ wrongCells }: Hint): void {
  const puzzle = { ...sheet.puzzle(), mistakes: cellsNamed(wrongCells.join()) };
  sheet.show(puzzle, messages.reviewed(puzzle));
}

export async function check(): Promise<void> {
  if (!(await setPlaying(true))) return;
  return ask("Checking…", "Not checked", async ({ givens, entries }) => {
    // The steps are not shown, so the cheapest will do.
    review(await call("hint", givens, entries, { techniques: "singles" }));
  });
}

/** Mistakes come first, since no step can follow from them. */
export async function hint(): Promise<void> {
  if (!(await setPlaying(true))) return;
  return ask("Seeking a hint…", "No hint", async ({ givens, entries }, outcome) => {
    const nested = outcome.status === "unique";
    const found = await call("hint", givens, entries, { nested });
    if (found.status === "stuck") return sheet.reset(messages.noHint(outcome.status));
    const { placement } = found;
    if (!placement) return review(found);
    // An explanation has the same steps, each with the position to draw it on.
    const options = { nested, maxSteps: found.steps.length };
    const { steps } = await call("explain", merged(givens, entries), options);
    const [cell = 0] = cellsNamed(placement.cell);
    cursor.moveTo(cell);
    const accept = (): void => {
      enter(cell, String(placement.digit));
      cursor.focus();
    };
    openStepper({ givens, steps, offer: { label: "Fill it in", accept } });
  });
}
