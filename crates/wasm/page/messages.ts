// What the page says about a puzzle.

import type { Message } from "./card.js";
import { capitalized, cause } from "./dom.js";
import { cellName, clashes, clues } from "./grid.js";
import type { Count, Grade, Status, Verdict } from "./ninefold/ninefold.js";
import { gridOf, type Puzzle } from "./puzzle.js";

const list = new Intl.ListFormat("en");

function counted(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** A puzzle that nothing has been asked about: its clashes, if it has any. */
export function ready(puzzle: Puzzle, eyebrow = puzzle.isPlayed ? "Playing" : "Ready"): Message {
  const { givens, variant, isPlayed } = puzzle;
  const headline = counted(clues(givens), "clue");
  if (variant) {
    const detail = "Solve it or rate it. Only a plain 9×9 puzzle can be edited or played here.";
    const given = clues(givens) ? headline : "no digit given";
    return {
      tone: "plain",
      eyebrow,
      headline: `${variant.size}×${variant.size}, ${given}`,
      detail,
    };
  }
  const [clash, ...others] = clashes(gridOf(puzzle));
  if (clash) {
    const cells = list.format(clash.cells.map(cellName));
    const more = others.length > 0 ? " Every clash is marked on the grid." : "";
    const headline = `${clash.digit} repeats in ${clash.unit}`;
    return { tone: "bad", eyebrow: "Clash", headline, detail: `It is in ${cells}.${more}` };
  }
  if (isPlayed) {
    const detail = "Pick a cell and type its digit. Check finds mistakes, and Hint the next step.";
    return blanks(puzzle) ? { tone: "plain", eyebrow, headline: toGo(puzzle), detail } : FINISHED;
  }
  if (clues(givens) === 0) {
    const detail = "Type a puzzle, paste one, or generate one.";
    return { tone: "plain", eyebrow, headline: "An empty grid", detail };
  }
  const detail = "Solve it, rate it, have it explained one step at a time, or play it yourself.";
  return { tone: "plain", eyebrow, headline, detail };
}

function blanks(puzzle: Puzzle): number {
  return 81 - clues(gridOf(puzzle));
}

function toGo(puzzle: Puzzle): string {
  return `${counted(blanks(puzzle), "cell")} to go`;
}

export function loaded(puzzle: Puzzle, total: number): Message {
  return ready(puzzle, total > 1 ? `Loaded the first of ${counted(total, "puzzle")}` : "Loaded");
}

export function unread(isKept: boolean): Message {
  const detail = isKept
    ? "The grid is as it was. The text is in the box below, with the cause."
    : "The grid is as it was. The text is too long for the box below, which gives the cause.";
  return { tone: "bad", eyebrow: "Problem", headline: "That text was not loaded", detail };
}

export function clashing(clash: string): Message {
  return { tone: "bad", eyebrow: "Clash", headline: "Two clues clash", detail: `${clash}.` };
}

export const PAST_THE_END: Message = {
  tone: "warn",
  eyebrow: "Not typed",
  headline: "The grid ends here",
  detail: "All 81 cells have been typed. If your puzzle has more to come, a key went in twice.",
};

export const LOCKED: Message = {
  tone: "warn",
  eyebrow: "Playing",
  headline: "That cell is a clue",
  detail: "Pick a blank cell, or turn Play off to change the clues.",
};

const FINISHED: Message = {
  tone: "good",
  eyebrow: "Finished",
  headline: "You solved it",
  detail: "Every row, column and box has each digit once.",
};

export function reviewed(puzzle: Puzzle): Message {
  const { mistakes } = puzzle;
  if (mistakes.length > 0) {
    const detail = `Look again at ${list.format(mistakes.map(cellName))}.`;
    return {
      tone: "bad",
      eyebrow: "Checked",
      headline: counted(mistakes.length, "mistake"),
      detail,
    };
  }
  if (blanks(puzzle) === 0) return FINISHED;
  return { tone: "good", eyebrow: "Checked", headline: "No mistakes", detail: `${toGo(puzzle)}.` };
}

export const UNIQUE: Message = {
  tone: "good",
  eyebrow: "Unique",
  headline: "Exactly one solution",
  detail: "The search ruled out every other way to fill the grid.",
};

export const UNSOLVABLE: Message = {
  tone: "bad",
  eyebrow: "Unsolvable",
  headline: "No solution",
  detail: "No two clues clash, but every way to fill the grid fails. Check the clues for a slip.",
};

export function ambiguous({ found, exact }: Count): Message {
  return {
    tone: "warn",
    eyebrow: "Not unique",
    headline: `${exact ? "" : "At least "}${counted(found, "solution")}`,
    detail: "One of them is shown. A proper puzzle has just one, so a clue may be missing.",
  };
}

export function rated({ rating, difficulty, hardest }: Verdict): Message {
  const headline = `${capitalized(difficulty)}, ${rating}`;
  const detail = `${needs(hardest)} Ratings are on the scale of Sudoku Explainer.`;
  return { tone: "info", eyebrow: "Rating", headline, detail, difficulty };
}

export function graded({ difficulty, hardest }: Grade): Message {
  const detail = `Its grade is ${techniqueName(hardest)}. Only classic puzzles get a number.`;
  return { tone: "info", eyebrow: "Rating", headline: capitalized(difficulty), detail, difficulty };
}

function needs(hardest: string): string {
  if (hardest === "none") return "The grid is already full.";
  const depth = /^trial-depth-(\d)$/.exec(hardest)?.[1];
  if (depth) return `It needs nested chains, and has a trial depth of ${depth}.`;
  return `Its hardest technique: ${techniqueName(hardest)}.`;
}

/** `xy-wing` as `XY-wing`, and `naked-pair` as `naked pair`. */
function techniqueName(name: string): string {
  return /^[xyz]+-/.test(name)
    ? name.replace(/^[xyz]+/, (letters) => letters.toUpperCase())
    : name.replaceAll("-", " ");
}

export function ending(isSolved: boolean, status: Status, nested: boolean, steps: number): Message {
  const eyebrow = `After ${counted(steps, "step")}`;
  if (isSolved) return { tone: "good", eyebrow, headline: "Solved", detail: "None was a guess." };
  return { tone: "warn", eyebrow, headline: "Stuck", detail: whyStuck(status, nested) };
}

export function noHint(status: Status): Message {
  return {
    tone: "warn",
    eyebrow: "No mistakes",
    headline: "No hint",
    detail: whyStuck(status, true),
  };
}

function whyStuck(status: Status, nested: boolean): string {
  if (status !== "unique")
    return "The puzzle has more than one solution, so logic cannot finish it.";
  return nested
    ? "No technique here gets any further. Solve still finds the answer."
    : "Only nested chains get further. On the hardest puzzles they take minutes to find.";
}

export function busy(headline: string, detail = ""): Message {
  return { tone: "busy", eyebrow: "Working", headline, detail };
}

export function failed(headline: string): (error: unknown) => Message {
  return (error) => ({ tone: "bad", eyebrow: "Problem", headline, detail: cause(error) });
}
