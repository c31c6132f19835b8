// Work that the engine does for the page: it shows as busy, can be cancelled, and may fail.

import { type Message, say } from "./card.js";
import { Cancelled } from "./engine.js";
import * as messages from "./messages.js";
import * as sheet from "./sheet.js";

const CANCEL = {
  label: "Cancel",
  accept: () => sheet.reset(messages.ready(sheet.puzzle(), "Cancelled")),
};

/** Runs a job in place of any other, and says whether it ran to its end. */
export async function work(
  doing: string,
  failure: (error: unknown) => Message,
  job: () => Promise<void>,
): Promise<boolean> {
  sheet.reset(messages.busy(doing), CANCEL);
  try {
    await job();
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) sheet.reset(failure(error));
    return false;
  }
}

/** Tells how far the job has come. */
export function report(doing: string, progress: string): void {
  say(messages.busy(doing, progress), CANCEL);
}
