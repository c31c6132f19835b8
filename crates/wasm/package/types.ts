// What the functions take and return. A grid is a string of 81 characters, with dots for blanks.

/** Text that holds one puzzle; or 81 integers, or 9 rows of 9, with 0 for a blank. */
export type Puzzle = string | ArrayLike<number> | readonly ArrayLike<number>[];

export type Status = "unique" | "multiple" | "solved" | "unsolvable" | "invalid" | "undecided";
export type Difficulty = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry = "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal";

export interface SolveOptions {
  /** Stop at any solution. The status is then `solved`. */
  first?: boolean;
  /** A puzzle that needs more guesses than this is `undecided`. */
  maxGuesses?: number;
}

export interface CountOptions {
  /** Stop counting after this many guesses. */
  maxGuesses?: number;
}

export interface ExplainOptions {
  /** The techniques allowed, or their families: `"singles,x-wing"` or a list. The default is all. */
  techniques?: string | readonly string[];
  /** Stop after this many steps. A hint is one step. */
  maxSteps?: number;
}

export interface GenerateOptions {
  /** Gives the same puzzles as `ninefold generate --seed`. The default is a random one. */
  seed?: number | bigint;
  symmetry?: Symmetry;
  /** A number of clues, or the fewest and the most. */
  clues?: number | readonly [number, number];
  /** A rating, or the lowest and the highest. `"9.5+"` is the top one. */
  rating?: number | string | readonly [number | string, number | string];
  /** A named range of ratings. */
  difficulty?: Difficulty;
  /** Give up when this many attempts in a row have made no puzzle that fits. */
  maxAttempts?: number;
}

/** What `solve` found. */
export interface Outcome {
  status: Status;
  /** A solution, if the status is `unique`, `multiple` or `solved`. */
  solution: string | null;
  /** If the status is `invalid`, the givens at fault: `r1c1 and r1c2 both hold 1 in row 1`. */
  clash: string | null;
}

/** How many solutions a puzzle has. */
export interface Count {
  found: number;
  /** False if the search stopped at the limit or ran out of guesses, so there may be more. */
  exact: boolean;
}

/** A puzzle's difficulty on the scale of Sudoku Explainer 1.2.1. */
export interface Verdict {
  /** Such as `7.2`, or `9.5+` for a puzzle beyond the techniques known. */
  rating: string;
  /** The rating as a number to sort and filter by. `9.5+` is `Infinity`. */
  value: number;
  difficulty: Difficulty;
  /** The hardest technique needed, such as `forcing-chain`; for `9.5+`, such as `trial-depth-2`. */
  hardest: string;
}

/** A digit in a cell. The cell `r4c7` is in row 4 and column 7. */
export interface Candidate {
  cell: string;
  digit: number;
}

/** A statement in a chain that a cell holds a digit, or does not. */
export interface Inference extends Candidate {
  holds: boolean;
  /** The indices in the chain of the inferences that this one follows from. */
  parents: number[];
  /** In a step of the family `nested`, any inner chains that remove this candidate. */
  nested?: Inference[][];
}

/** A puzzle part-way through. */
export interface Position {
  /** The digits placed so far, givens included. */
  grid: string;
  /** Each cell's candidates, such as `268`. A filled cell has none. */
  candidates: string[];
}

/** One deduction, which places a digit or eliminates candidates. */
export interface Step {
  /** The whole argument, as a sentence. */
  text: string;
  technique: string;
  rating: string;
  /** The cells, digits and units (such as `box 2`) that it rests on. */
  cells: string[];
  digits: number[];
  units: string[];
  placement: Candidate | null;
  eliminations: Candidate[];
  chains: Inference[][];
  /** The position that it argues from. */
  before: Position;
}

/** The steps that a person could take, and the position after the last. */
export interface Explanation extends Position {
  /** `stuck` if no allowed technique makes progress; `stopped` at `maxSteps`. */
  status: "solved" | "stuck" | "stopped";
  steps: Step[];
}

/** A new puzzle and its only solution. */
export interface Generated {
  puzzle: string;
  solution: string;
  /** Its rating, if a rating or a difficulty was asked for. */
  rating: string | null;
}
