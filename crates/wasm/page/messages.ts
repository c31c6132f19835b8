// What the page says about a puzzle.

import type { Message } from "./card.js";
import { capitalized, cause } from "./dom.js";
import { cellName, clashes, clues } from "./grid.js";
import type { Count, Step, Verdict } from "./ninefold/ninefold.js";

const list = new Intl.ListFormat("en");

function counted(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** A puzzle that nothing has been asked about: its clashes, if it has any. */
export function ready(puzzle: string, eyebrow = "Ready"): Message {
  const [clash, ...others] = clashes(puzzle);
  if (clash) {
    const cells = list.format(clash.cells.map(cellName));
    const more = others.length > 0 ? " Every clash is marked on the grid." : "";
    const headline = `${clash.digit} repeats in ${clash.unit}`;
    return { tone: "bad", eyebrow: "Clash", headline, detail: `It is in ${cells}.${more}` };
  }
  if (clues(puzzle) === 0) {
    const detail = "Type a puzzle, paste one, or generate one.";
    return { tone: "plain", eyebrow, headline: "An empty grid", detail };
  }
  const detail = "Solve it, rate it, or have it explained one step at a time.";
  return { tone: "plain", eyebrow, headline: counted(clues(puzzle), "clue"), detail };
}

export function loaded(puzzle: string, others: number): Message {
  return ready(puzzle, others ? `Loaded the first of ${counted(others + 1, "puzzle")}` : "Loaded");
}

export const UNREAD: Message = {
  tone: "bad",
  eyebrow: "Problem",
  headline: "That text was not loaded",
  detail: "The grid is as it was. The text is in the box below, with the cause.",
};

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

function needs(hardest: string): string {
  if (hardest === "none") return "The grid is already full.";
  const depth = /^trial-depth-(\d)$/.exec(hardest)?.[1];
  if (depth) return `It is beyond every technique here, and has a trial depth of ${depth}.`;
  return `Its hardest technique: ${techniqueName(hardest)}.`;
}

/** `xy-wing` as `XY-wing`, and `naked-pair` as `naked pair`. */
function techniqueName(name: string): string {
  return /^[xyz]+-/.test(name)
    ? name.replace(/^[xyz]+/, (letters) => letters.toUpperCase())
    : name.replaceAll("-", " ");
}

export function deduction({ text, rating }: Step, number: number, total: number): Message {
  const colon = text.indexOf(": ");
  const argument = text.slice(colon + 2);
  return {
    tone: "info",
    eyebrow: `Step ${number} of ${total} · rated ${rating}`,
    headline: text.slice(0, colon),
    detail: /^r\dc\d/.test(argument) ? argument : capitalized(argument),
  };
}

export function ending(isSolved: boolean, isUnique: boolean, steps: number): Message {
  const eyebrow = `After ${counted(steps, "step")}`;
  if (isSolved) return { tone: "good", eyebrow, headline: "Solved", detail: "None was a guess." };
  const detail = isUnique
    ? "No technique here gets any further. Solve still finds the answer."
    : "The puzzle has more than one solution, so logic cannot finish it.";
  return { tone: "warn", eyebrow, headline: "Stuck", detail };
}

export function busy(headline: string): Message {
  return { tone: "busy", eyebrow: "Working", headline, detail: "" };
}

export function failed(headline: string): (error: unknown) => Message {
  return (error) => ({ tone: "bad", eyebrow: "Problem", headline, detail: cause(error) });
}
