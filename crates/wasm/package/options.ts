// The options that the functions take.

import type { Difficulty, Symbols } from "./types.js";

export type Symmetry = "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal";

/**
 * Asks for more than a plain classic puzzle: another size, a variant, pencilmarks, or text that
 * brings its own rules. With any of these options, what the others leave open is detected.
 */
export interface Kind {
  /** The number of rows, from 4 to 25. */
  size?: number | "auto";
  /** The rows and columns of a box: `"3x2"` or `[3, 2]`. */
  box?: string | readonly [number, number];
  /** As for the command's `--variant`: `"jigsaw,diagonal"` or a list. */
  variant?: string | readonly string[];
  symbols?: Symbols;
}

export interface SolveOptions extends Kind {
  /** Stop at any solution. The status is then `solved`. */
  first?: boolean;
  /** A puzzle that needs more guesses than this is `undecided`. */
  maxGuesses?: number;
}

export interface CountOptions extends Kind {
  /** Stop counting after this many guesses. */
  maxGuesses?: number;
}

export interface RateOptions extends Kind {
  /** Go on with nested chains where the other techniques end. That can take minutes. */
  nested?: boolean;
}

export interface HintOptions extends RateOptions {
  /** The techniques allowed, or their families: `"singles,x-wing"` or a list. The default is all. */
  techniques?: string | readonly string[];
}

export interface ExplainOptions extends HintOptions {
  /** Stop after this many steps. */
  maxSteps?: number;
}

export interface DrawOptions extends Kind {
  /** False leaves out the givens and pencilmarks, for a drawing to lie under cells of your own. */
  digits?: boolean;
}

export interface GenerateOptions extends Kind {
  /** Gives the same puzzles as `ninefold generate --seed`. The default is a random one. */
  seed?: number | bigint;
  symmetry?: Symmetry;
  /** A number of clues, or the fewest and the most. */
  clues?: number | readonly [number, number];
  /** The cells that hold the clues, as in `"..x..x..."`, or a puzzle whose pattern to take. */
  pattern?: string;
  /** For a classic puzzle: a rating, or the lowest and the highest. `"9.5+"` is the top one. */
  rating?: number | string | readonly [number | string, number | string];
  /** A named range of ratings, or for other kinds a grade. */
  difficulty?: Difficulty;
  /** For a classic puzzle: a technique that it must need, such as `x-wing`. */
  technique?: string;
  /** Give up when this many attempts in a row have made no puzzle that fits. */
  maxAttempts?: number;
}
