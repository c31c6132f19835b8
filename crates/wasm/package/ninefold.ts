// Ninefold for JavaScript. Await `init` once; the other functions then return at once.

import * as check from "./arguments.js";
import load, * as engine from "./engine.js";
import type {
  Count,
  CountOptions,
  ExplainOptions,
  Explanation,
  Generated,
  GenerateOptions,
  Outcome,
  Puzzle,
  SolveOptions,
  Verdict,
} from "./types.js";

export type * from "./types.js";

let isLoaded = false;

/**
 * Loads the WebAssembly module. By default that is `engine_bg.wasm`, beside this file.
 * Calling it again does nothing.
 */
export async function init(source?: URL | BufferSource | WebAssembly.Module): Promise<void> {
  if (isLoaded) return;
  const from = source ?? new URL("engine_bg.wasm", import.meta.url);
  // Node cannot fetch a file. An `import` of its file system would trouble bundlers.
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  const isFile = from instanceof URL && from.protocol === "file:";
  await load({ module_or_path: files && isFile ? files.readFileSync(from) : from });
  isLoaded = true;
}

function loaded(): typeof engine {
  if (isLoaded) return engine;
  throw new Error("Ninefold is not loaded: await init() first");
}

/**
 * Every puzzle in some lines, drawn grids, table, JSON or XML, as a line of 81 characters.
 * @throws if there is none, or if any is damaged or is not a classic 9×9 puzzle.
 */
export function parse(text: string): string[] {
  return JSON.parse(loaded().parse(check.string("text", text)));
}

/** Finds a solution, and whether it is the only one. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Outcome {
  const { first = false, maxGuesses } = check.known(options, "first", "maxGuesses");
  const budget = check.optionalWhole("maxGuesses", maxGuesses);
  const text = check.puzzleText(puzzle);
  return JSON.parse(loaded().solve(text, check.boolean("first", first), budget));
}

/** Counts the solutions, stopping at `limit` unless that is `null`. */
export function count(
  puzzle: Puzzle,
  limit: number | null = 1_000_000,
  options: CountOptions = {},
): Count {
  const budget = check.optionalWhole("maxGuesses", check.known(options, "maxGuesses").maxGuesses);
  const most = check.whole("limit", limit ?? Number.MAX_SAFE_INTEGER, 1n);
  return JSON.parse(loaded().count(check.puzzleText(puzzle), most, budget));
}

/**
 * Rates a puzzle by its hardest step.
 * @throws unless it has exactly one solution.
 */
export function rate(puzzle: Puzzle): Verdict {
  const verdict: Omit<Verdict, "value"> = JSON.parse(loaded().rate(check.puzzleText(puzzle)));
  return { ...verdict, value: verdict.rating.endsWith("+") ? Infinity : Number(verdict.rating) };
}

/**
 * Solves step by step, as a person would. With several solutions, the explanation ends stuck.
 * @throws if there is no solution.
 */
export function explain(puzzle: Puzzle, options: ExplainOptions = {}): Explanation {
  const { techniques = "all", maxSteps } = check.known(options, "techniques", "maxSteps");
  const names = [techniques].flat().map((name) => check.string("a technique", name));
  const most = check.optionalWhole("maxSteps", maxSteps) ?? check.LARGEST_U64;
  return JSON.parse(loaded().explain(check.puzzleText(puzzle), names.join(), most));
}

/**
 * Makes `n` puzzles, each proven to have one solution.
 * @throws if no puzzle can fit the options, or if the attempts run out. That error's `made` holds
 * the puzzles made until then.
 */
export function generate(n = 1, options: GenerateOptions = {}): Generated[] {
  check.known(options, "seed", "symmetry", "clues", "rating", "difficulty", "maxAttempts");
  const { seed = randomSeed(), symmetry = "none", difficulty } = options;
  if (options.rating !== undefined && difficulty !== undefined) {
    throw new Error("give a rating or a difficulty, not both");
  }
  const clues = check.ends("clues", options.clues);
  const reply = loaded().generate(
    Number(check.whole("n", n, 0n, check.LARGEST_U32)),
    check.whole("seed", seed),
    check.string("symmetry", symmetry),
    Uint32Array.from(clues, (end) => Number(check.whole("clues", end, 0n, 81n))),
    check.ends("rating", options.rating).map(String),
    difficulty === undefined ? undefined : check.string("difficulty", difficulty),
    check.optionalWhole("maxAttempts", options.maxAttempts, 1n),
  );
  const made: Generated[] = JSON.parse(reply);
  if (made.length >= n) return made;
  const cause = "too many attempts in a row failed; widen the request, or raise maxAttempts";
  throw Object.assign(new Error(`made ${made.length} of ${n} puzzles: ${cause}`), { made });
}

function randomSeed(): bigint | undefined {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}
