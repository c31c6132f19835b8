// Puzzles, and what the functions return. A grid is a string with a symbol for each cell, and dots for
// blanks. It has the symbols of its puzzle; if those are numbers, spaces stand between them.

/** Text that holds one puzzle; or its cells as integers, in rows or not, with 0 for a blank. */
export type Puzzle = string | ArrayLike<number> | readonly ArrayLike<number>[];

export type Status = "unique" | "multiple" | "solved" | "unsolvable" | "invalid" | "undecided";
export type Difficulty = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symbols = "1-9A-P" | "0-F" | "numbers";

/** A puzzle that `read` found. */
export interface Reading {
  /** Its text, for the other functions. Give them `size`, `symbols` and the options of `read`. */
  puzzle: string;
  size: number;
  symbols: Symbols;
  /** Whether it is 9×9 with the usual boxes and no other rule. It may have pencilmarks. */
  isClassic: boolean;
  /** Its givens. */
  grid: string;
  /** Each cell's candidates, such as `268`, if it has pencilmarks. */
  candidates: string[] | null;
  /** These three are the setter's own text: never put them in a page as markup. */
  title: string | null;
  author: string | null;
  /** The rules in prose. They are not read, so they may say more than the puzzle's data does. */
  ruleset: string | null;
  /** Doubts about it, such as drawings that no rule explains. */
  warnings: string[];
}

/** A puzzle's picture. A cell is 100 units wide, and the grid's top left corner is at (0, 0). */
export interface Drawing {
  /** An `<svg>` with no background or set size. Each colour has a class, such as `stroke-ink`. */
  svg: string;
  /** The units on each side of the grid, for its border and outside clues. */
  margin: number;
  /** Sentences that say what each mark means, and state the rules that have no mark. */
  notes: string[];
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

/** The difficulty of a puzzle of any kind, on Ninefold's own scale. */
export interface Grade {
  difficulty: Difficulty;
  /** `hidden-single`, `naked-single`, or from `trial-depth-1` to `trial-depth-3`. */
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

/** What to tell a player. */
export interface Hint {
  /** `stuck` if the entries are right, but no allowed technique fills a cell. */
  status: "wrong" | "next" | "stuck" | "solved";
  /** The hint in sentences. */
  text: string;
  /** The cells at fault, such as `r1c3`. Without them, the entries lead to a solution. */
  wrongCells: string[];
  /** If the status is `next`, the cell to fill and its digit. */
  placement: Candidate | null;
  /** In a classic puzzle, the steps that lead to it. */
  steps: Omit<Step, "before">[];
}

/** A new puzzle and its only solution. */
export interface Generated {
  puzzle: string;
  solution: string;
  /** A classic puzzle's rating, if a rating, a difficulty or a technique was asked for. */
  rating: string | null;
}
