// What the buttons do. Each asks the engine, and shows its answer unless it was cancelled.

import { draw } from "./board.js";
import { type Message, say } from "./card.js";
import { cause } from "./dom.js";
import { Cancelled, call } from "./engine.js";
import * as messages from "./messages.js";
import type { Difficulty, Outcome } from "./ninefold/ninefold.js";
import * as sheet from "./sheet.js";
import { openStepper } from "./stepper.js";
import { select } from "./typing.js";

/** Few enough solutions to count with no wait. */
const QUICK_COUNT = 100_000;

function stop(): void {
  sheet.reset(messages.ready(sheet.puzzle(), "Cancelled"));
}

async function work(
  doing: string,
  failure: (error: unknown) => Message,
  job: () => Promise<void>,
): Promise<void> {
  sheet.reset(messages.busy(doing), { label: "Cancel", accept: stop });
  try {
    await job();
  } catch (error) {
    if (!(error instanceof Cancelled)) sheet.reset(failure(error));
  }
}

/** Starts every question about the puzzle. If it has no solution, that is the answer. */
function ask(
  doing: string,
  failure: string,
  job: (puzzle: string, outcome: Outcome) => Promise<void>,
): Promise<void> {
  const puzzle = sheet.puzzle();
  return work(doing, messages.failed(failure), async () => {
    const outcome = await call("solve", puzzle);
    if (outcome.status === "invalid") say(messages.ready(puzzle));
    else if (outcome.status === "unsolvable") say(messages.UNSOLVABLE);
    else await job(puzzle, outcome);
  });
}

export function solve(limit: number | null = QUICK_COUNT): Promise<void> {
  return ask(limit ? "Solving…" : "Counting…", "Not solved", async (puzzle, outcome) => {
    draw({ puzzle, grid: outcome.solution ?? puzzle });
    if (outcome.status === "unique") return say(messages.UNIQUE);
    const count = await call("count", puzzle, limit);
    const offer = { label: "Count them all", accept: () => solve(null) };
    say(messages.ambiguous(count), count.exact ? undefined : offer);
  });
}

export function rate(): Promise<void> {
  return ask("Rating…", "No rating", async (puzzle) => {
    say(messages.rated(await call("rate", puzzle)));
  });
}

export function explain(): Promise<void> {
  return ask("Explaining…", "No explanation", async (puzzle, { status }) => {
    openStepper({ ...(await call("explain", puzzle)), puzzle, isUnique: status === "unique" });
  });
}

export function generate(difficulty: Difficulty): Promise<void> {
  return work("Generating…", messages.failed("No new puzzle"), async () => {
    for (const made of await call("generate", 1, { difficulty, symmetry: "rotate180" })) {
      const verdict = await call("rate", made.puzzle);
      sheet.replace(made.puzzle, { ...messages.rated(verdict), eyebrow: "New puzzle" });
      select(0);
    }
  });
}

/** Text that cannot be read stays in the box to be mended, and the grid stays as it was. */
export function load(text: string): Promise<void> {
  sheet.textBox.value = text;
  const refuse = (error: unknown): Message => {
    sheet.setFault(cause(error));
    return messages.UNREAD;
  };
  return work("Reading…", refuse, async () => {
    const [first = sheet.puzzle(), ...others] = await call("parse", text);
    sheet.replace(first, messages.loaded(first, others.length));
    if (others.length > 0) sheet.textBox.value = text;
    select(0);
  });
}
