// Ninefold for JavaScript. Await `init` once; the other functions then return at once.

import * as check from "./arguments.js";
import load, * as engine from "./engine.js";
import { input, KIND, kindWords, line, sizeOf } from "./input.js";
import type {
  CountOptions,
  DrawOptions,
  ExplainOptions,
  GenerateOptions,
  HintOptions,
  Kind,
  RateOptions,
  SolveOptions,
} from "./options.js";
import type {
  Count,
  Drawing,
  Explanation,
  Generated,
  Grade,
  Hint,
  Outcome,
  Puzzle,
  Reading,
  Verdict,
} from "./types.js";

export type * from "./options.js";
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

/**
 * Every puzzle in a text, whatever its size and rules.
 * @throws if there is none, or if any is damaged or has a rule that Ninefold lacks.
 */
export function read(text: string, options: Kind = {}): Reading[] {
  const words = kindWords(check.known(options, ...KIND));
  return JSON.parse(loaded().read(check.string("text", text), words));
}

/** Draws a puzzle of any kind, with all its rules. */
export function draw(puzzle: Puzzle, options: DrawOptions = {}): Drawing {
  const { digits = true, size = "auto" } = check.known(options, "digits", ...KIND);
  const [text, words] = input(puzzle, { ...options, size });
  return JSON.parse(loaded().draw(text, words, check.boolean("digits", digits)));
}

/** Finds a solution, and whether it is the only one. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Outcome {
  const { first = false, maxGuesses } = check.known(options, "first", "maxGuesses", ...KIND);
  const budget = check.optionalWhole("maxGuesses", maxGuesses);
  const [text, words] = input(puzzle, options);
  return JSON.parse(loaded().solve(text, words, check.boolean("first", first), budget));
}

/** Counts the solutions, stopping at `limit` unless that is `null`. */
export function count(
  puzzle: Puzzle,
  limit: number | null = 1_000_000,
  options: CountOptions = {},
): Count {
  const { maxGuesses } = check.known(options, "maxGuesses", ...KIND);
  const budget = check.optionalWhole("maxGuesses", maxGuesses);
  const most = check.whole("limit", limit ?? Number.MAX_SAFE_INTEGER, 1n);
  return JSON.parse(loaded().count(...input(puzzle, options), most, budget));
}

/**
 * Rates a classic puzzle by its hardest step.
 * @throws unless it has exactly one solution.
 */
export function rate(puzzle: Puzzle, options: RateOptions | number = {}): Verdict {
  // `puzzles.map(rate)` passes an index here.
  const given = typeof options === "number" ? {} : options;
  const { nested = false } = check.known(given, "nested", ...KIND);
  const reply = loaded().rate(...input(puzzle, given), check.boolean("nested", nested));
  const verdict: Omit<Verdict, "value"> = JSON.parse(reply);
  return { ...verdict, value: verdict.rating.endsWith("+") ? Infinity : Number(verdict.rating) };
}

/**
 * Grades a puzzle of any kind by the least that solves it.
 * @throws unless it has exactly one solution.
 */
export function grade(puzzle: Puzzle, options: Kind = {}): Grade {
  const { size = "auto" } = check.known(options, ...KIND);
  return JSON.parse(loaded().grade(...input(puzzle, { ...options, size })));
}

/**
 * Solves a classic puzzle step by step, as a person would. With several solutions, the explanation
 * ends stuck.
 * @throws if there is no solution.
 */
export function explain(puzzle: Puzzle, options: ExplainOptions = {}): Explanation {
  const { maxSteps } = check.known(options, "techniques", "nested", "maxSteps", ...KIND);
  const most = check.optionalWhole("maxSteps", maxSteps) ?? check.LARGEST_U64;
  return JSON.parse(loaded().explain(...input(puzzle, options), allowed(options), most));
}

/**
 * For a game in progress: the wrong ones among a player's `entries`, or else the steps to the next
 * digit. The entries may repeat the givens or leave them out.
 * @throws if the puzzle has no solution.
 */
export function hint(puzzle: Puzzle, entries?: Puzzle | null, options: HintOptions = {}): Hint {
  const { size = "auto" } = check.known(options, "techniques", "nested", ...KIND);
  const isList = typeof (entries ?? "") !== "string";
  const cells = isList ? line("entries", entries, sizeOf("entries", entries)) : entries;
  const [text, words] = input(puzzle, { ...options, size });
  return JSON.parse(loaded().hint(text, words, cells as string | null, isList, allowed(options)));
}

function allowed({ techniques = "all", nested = false }: HintOptions): string {
  return (
    check.names("a technique", techniques) + (check.boolean("nested", nested) ? ",nested" : "")
  );
}

/**
 * Makes `n` puzzles, each proven to have one solution.
 * @throws if no puzzle can fit the options, or if the attempts run out. That error's `made` holds
 * the puzzles made until then.
 */
export function generate(n = 1, options: GenerateOptions = {}): Generated[] {
  const wishes = ["symmetry", "clues", "pattern", "rating", "difficulty", "technique"] as const;
  check.known(options, "seed", ...wishes, "maxAttempts", ...KIND);
  const { seed = randomSeed(), symmetry = "none", difficulty } = options;
  if (options.rating !== undefined && difficulty !== undefined) {
    throw new Error("give a rating or a difficulty, not both");
  }
  const [clues, words] = [check.ends("clues", options.clues), kindWords(options)];
  const reply = loaded().generate(
    Number(check.whole("n", n, 0n, check.LARGEST_U32)),
    words,
    check.whole("seed", seed),
    check.string("symmetry", symmetry),
    Uint32Array.from(clues, (end) => Number(check.whole("clues", end, 0n, words ? 625n : 81n))),
    check.optionalString("pattern", options.pattern),
    check.ends("rating", options.rating).map(String),
    check.optionalString("difficulty", difficulty),
    check.optionalString("technique", options.technique),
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
