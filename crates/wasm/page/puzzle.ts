// What the page knows about one puzzle.

import { EMPTY, merged } from "./grid.js";
import type { Drawing, Kind, Reading } from "./ninefold/ninefold.js";

/** A puzzle as the engine takes it: its text, and how to read that. */
export interface Source {
  text: string;
  kind: Kind;
}

/** A puzzle that is not a plain classic one. The page draws and solves it, but does not edit it. */
export interface Variant extends Source, Drawing {
  size: number;
  isClassic: boolean;
  candidates: string[] | null;
}

export interface Puzzle {
  givens: string;
  variant?: Variant;
  /** What came with its text, such as a title. */
  about?: Pick<Reading, "title" | "author" | "ruleset" | "warnings">;
  /** Set while a player fills it in. The givens cannot be changed then. */
  isPlayed: boolean;
  /** The player's digits, and the cells of those that were found to be wrong. */
  entries: string;
  mistakes: number[];
}

export function classic(givens: string): Puzzle {
  return { givens, isPlayed: false, entries: EMPTY, mistakes: [] };
}

export function sourceOf({ givens, variant }: Puzzle): Source {
  return variant ? { text: variant.text, kind: variant.kind } : { text: givens, kind: {} };
}

/** The digits on show: the givens, and during play the entries too. */
export function gridOf({ givens, entries, isPlayed }: Puzzle): string {
  return isPlayed ? merged(givens, entries) : givens;
}
