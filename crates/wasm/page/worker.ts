// Runs the engine off the page's thread.

import * as ninefold from "./ninefold/ninefold.js";
import { classic, type Puzzle, type Source } from "./puzzle.js";

/** The first puzzle in a text, ready to be drawn. Only that one is sent to the page. */
function open(source: Source): { puzzle: Puzzle; total: number } {
  const all = ninefold.read(source.text, source.kind);
  const [first] = all;
  if (!first) throw new Error("no puzzle found");
  const { grid, size, symbols, candidates, isClassic, title, author, ruleset, warnings } = first;
  const puzzle: Puzzle = { ...classic(grid), about: { title, author, ruleset, warnings } };
  if (!isClassic || candidates) {
    const [text, kind] = [first.puzzle, { ...source.kind, symbols, size }];
    const drawing = ninefold.draw(text, { ...kind, digits: false });
    puzzle.variant = { text, kind, size, isClassic, candidates, ...drawing };
  }
  return { puzzle, total: all.length };
}

const jobs = { ...ninefold, open };

export type Jobs = typeof jobs;
export type Call = { name: keyof Jobs; inputs: unknown[] };
/** After a crash, as opposed to a refusal, the worker is of no more use. */
export type Reply = { value: unknown } | { error: string; isCrash: boolean };

async function answer({ name, inputs }: Call): Promise<Reply> {
  try {
    await ninefold.init();
  } catch (error) {
    return { error: `the engine could not start (${error})`, isCrash: true };
  }
  try {
    return { value: Reflect.apply(jobs[name], undefined, inputs) };
  } catch (error) {
    const { message } = error as Error;
    return error instanceof WebAssembly.RuntimeError
      ? { error: `the engine failed (${message})`, isCrash: true }
      : { error: message, isCrash: false };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Call>) => {
  postMessage(await answer(data));
});
