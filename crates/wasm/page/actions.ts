// What the buttons do. Each asks the engine, and shows its answer unless it was cancelled.

import { draw } from "./board.js";
import { say } from "./card.js";
import { call } from "./engine.js";
import { cellsNamed } from "./grid.js";
import { isLoaded } from "./loading.js";
import * as messages from "./messages.js";
import type { Count, Difficulty, Outcome } from "./ninefold/ninefold.js";
import { classic, type Puzzle, type Source, sourceOf } from "./puzzle.js";
import * as sheet from "./sheet.js";
import { openStepper } from "./stepper.js";
import { report, work } from "./work.js";

/** Few enough solutions to count with no wait. */
const QUICK_COUNT = { classic: 100_000, variant: 1_000 };

/** Starts every question about the puzzle. If it has no solution, that is the answer. */
export async function ask(
  doing: string,
  failure: string,
  job: (puzzle: Puzzle & Source, outcome: Outcome) => Promise<void>,
): Promise<void> {
  if (!(await isLoaded())) return;
  const puzzle = { ...sheet.puzzle(), ...sourceOf(sheet.puzzle()) };
  await work(doing, messages.failed(failure), async () => {
    const outcome = await call("solve", puzzle.text, puzzle.kind);
    if (outcome.solution) return job(puzzle, outcome);
    if (!outcome.clash) return say(messages.UNSOLVABLE);
    if (!puzzle.variant) return say(messages.ready(classic(puzzle.givens)));
    draw({ ...puzzle, mistakes: cellsNamed(outcome.clash, puzzle.variant.size) });
    say(messages.clashing(outcome.clash));
  });
}

export function solve(countsAll = false): Promise<void> {
  return ask(countsAll ? "Counting…" : "Solving…", "Not solved", async (puzzle, outcome) => {
    const { givens, variant, text, kind } = puzzle;
    draw({ givens, variant, grid: outcome.solution ?? givens });
    if (outcome.status === "unique") return say(messages.UNIQUE);
    const quick = await call("count", text, QUICK_COUNT[variant ? "variant" : "classic"], kind);
    if (countsAll) return say(messages.ambiguous(await countOn(puzzle, quick)));
    const offer = { label: "Count them all", accept: () => solve(true) };
    say(messages.ambiguous(quick), quick.exact ? undefined : offer);
  });
}

/** A count tells nothing until it ends, so this counts again and again, to ten times the limit. */
async function countOn({ text, kind }: Source, start: Count): Promise<Count> {
  let count = start;
  while (!count.exact && count.found < Number.MAX_SAFE_INTEGER) {
    report("Counting…", `${messages.ambiguous(count).headline} so far.`);
    count = await call("count", text, Math.min(10 * count.found, Number.MAX_SAFE_INTEGER), kind);
  }
  return count;
}

export function rate(nested = false): Promise<void> {
  return ask("Rating…", "No rating", async ({ variant, text, kind }) => {
    if (variant && !variant.isClassic) return say(messages.graded(await call("grade", text, kind)));
    const verdict = await call("rate", text, { ...kind, nested });
    const offer = { label: "Rate with nested chains", accept: () => rate(true) };
    say(messages.rated(verdict), verdict.value === Infinity && !nested ? offer : undefined);
  });
}

/** With `stuckAt`, it goes on from that step with nested chains, which can take minutes to find. */
export function explain(stuckAt?: number): Promise<void> {
  const nested = stuckAt !== undefined;
  const doing = nested ? "Seeking nested chains…" : "Explaining…";
  return ask(doing, "No explanation", async ({ givens, text, kind }, outcome) => {
    const { steps, status, ...last } = await call("explain", text, { ...kind, nested });
    const mayGoOn = status === "stuck" && outcome.status === "unique" && !nested;
    const message = messages.ending(status === "solved", outcome.status, nested, steps.length);
    const offer = { label: "Go on with nested chains", accept: () => explain(steps.length) };
    const end = { scene: { givens, ...last }, message };
    openStepper({ givens, steps, end, offer: mayGoOn ? offer : undefined }, stuckAt);
  });
}

export async function generate(difficulty: Difficulty): Promise<void> {
  await work("Generating…", messages.failed("No new puzzle"), async () => {
    for (const made of await call("generate", 1, { difficulty, symmetry: "rotate180" })) {
      const verdict = await call("rate", made.puzzle);
      const puzzle = { ...classic(made.puzzle), isPlayed: sheet.puzzle().isPlayed };
      sheet.replace(puzzle, { ...messages.rated(verdict), eyebrow: "New puzzle" });
    }
  });
}
