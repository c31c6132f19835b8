// The puzzle in the page's address, after its `#`, and in the browser's history.
//
// Programs that turn text into links cut punctuation off the end of an address. So a classic puzzle
// has zeros for blanks, and any other ends in its size: `#1..4..1..3..4..3&symbols=1-9A-P&size=4`.

import { BLANK } from "./grid.js";
import { classic, type Puzzle, type Source } from "./puzzle.js";

/** A game in progress stays with its entry in the history, and is not shared with the address. */
type Game = Pick<Puzzle, "entries" | "isPlayed">;

const OPTIONS = /(&(size|box|variant|symbols)=[^&]*)*$/;

let unwritten: Puzzle | undefined;
let timer: number | undefined;

function hashOf({ givens, variant }: Puzzle): string {
  if (!variant) return `#${givens.replaceAll(BLANK, "0")}`;
  const { size, ...others } = variant.kind;
  const options = Object.entries({ ...others, size }).map(([name, value]) => `&${name}=${value}`);
  return `#${encodeURIComponent(variant.text)}${options.join("")}`;
}

function gameOf({ entries, isPlayed }: Puzzle): Game {
  return { entries, isPlayed };
}

/** Browsers limit how often the address may change, so this waits for a pause in the typing. */
export function amend(puzzle: Puzzle): void {
  forgetAmendment();
  unwritten = puzzle;
  timer = setTimeout(writeAmendment, 300);
}

function writeAmendment(): void {
  if (unwritten) history.replaceState(gameOf(unwritten), "", hashOf(unwritten));
  forgetAmendment();
}

export function forgetAmendment(): void {
  clearTimeout(timer);
  unwritten = undefined;
}

/** Gives the puzzle an entry of its own in the history, so that Back returns to the one before. */
export function visit(puzzle: Puzzle): void {
  writeAmendment();
  if (hashOf(puzzle) === location.hash) amend(puzzle);
  else history.pushState(gameOf(puzzle), "", hashOf(puzzle));
}

/** What the address holds, if anything. A classic puzzle is read at once, with no engine. */
export function current(): Puzzle | Source | undefined {
  const hash = decoded(location.hash.slice(1));
  if (/^[\d.]{81}$/.test(hash)) {
    return { ...classic(hash.replaceAll("0", BLANK)), ...(history.state as Game | null) };
  }
  const end = hash.search(OPTIONS);
  const { size, ...others } = Object.fromEntries(new URLSearchParams(hash.slice(end)));
  const kind = size ? { ...others, size: Number(size) } : others;
  return hash ? { text: hash.slice(0, end), kind } : undefined;
}

/** A stray `%` is left for the reader to name. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
