// Runs the engine off the page's thread.

import { count, explain, generate, init, parse, rate, solve } from "./ninefold/ninefold.js";

const jobs = { count, explain, generate, parse, rate, solve };

export type Jobs = typeof jobs;
export type Call = { name: keyof Jobs; inputs: unknown[] };
/** After a crash, as opposed to a refusal, the worker is of no more use. */
export type Reply = { value: unknown } | { error: string; isCrash: boolean };

async function answer({ name, inputs }: Call): Promise<Reply> {
  try {
    await init();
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
