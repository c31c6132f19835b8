// Asks the worker for one job at a time. Cancelling ends the worker, so any job stops at once.

import type { Call, Jobs, Reply } from "./worker.js";

/** How a job's promise is rejected when the job is cancelled. */
export class Cancelled extends Error {}

let worker: Worker | undefined;
let pending: { resolve(value: unknown): void; reject(error: Error): void } | undefined;

function start(): Worker {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    if (started === worker) settle(data);
  });
  started.addEventListener("error", () => {
    if (started === worker) abandon(new Error("the engine could not start"));
  });
  return started;
}

function settle(reply: Reply): void {
  if ("value" in reply) pending?.resolve(reply.value);
  else if (reply.isCrash) abandon(new Error(reply.error));
  else pending?.reject(new Error(reply.error));
  pending = undefined;
}

function abandon(reason: Error): void {
  worker?.terminate();
  pending?.reject(reason);
  worker = pending = undefined;
}

export function cancel(): void {
  if (pending) abandon(new Cancelled());
}

/** Calls one of the package's functions, in place of any job that is still running. */
export function call<Name extends keyof Jobs>(
  name: Name,
  ...inputs: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  cancel();
  worker ??= start();
  worker.postMessage({ name, inputs } satisfies Call);
  return new Promise((resolve, reject) => {
    pending = { resolve, reject };
  });
}
