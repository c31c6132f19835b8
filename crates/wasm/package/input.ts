// A caller's puzzle, and the options that give its kind, as the text that the engine takes.

import { names, optionalString, whole, wrong } from "./arguments.js";
import type { Kind } from "./options.js";

export const KIND = ["size", "box", "variant", "symbols"] as const;

/** The engine's form of the options: none, or a word for each of `KIND`. */
export type Words = string[] | undefined;

export function kindWords({ size, box, variant, symbols }: Kind): Words {
  if ([size, box, variant, symbols].every((it) => it === undefined)) return undefined;
  const sides = Array.isArray(box) ? box.map((side) => whole("a box's side", side, 1n, 25n)) : null;
  return [
    size === undefined || size === "auto" ? "" : String(whole("size", size, 4n, 25n)),
    sides?.join("x") ?? optionalString("box", box) ?? "",
    names("a variant", variant ?? []),
    optionalString("symbols", symbols) ?? "",
  ];
}

/** The first two arguments of each of the engine's functions. */
export function input(puzzle: unknown, kind: Kind): [text: string, words: Words] {
  const words = kindWords(kind);
  if (typeof puzzle === "string") return [puzzle, words];
  if (!words) return [line("a puzzle", puzzle, 9), words];
  const [stated, box = "", variant = ""] = words;
  const size = Number(stated) || sizeOf("a puzzle", puzzle);
  return [line("a puzzle", puzzle, size), [String(size), box, variant, "1-9A-P"]];
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && value !== null && "length" in value;
}

/** The size that a list of rows or of cells shows. */
export function sizeOf(name: string, cells: unknown): number {
  const size = isList(cells) && (isList(cells[0]) ? cells.length : Math.sqrt(cells.length));
  if (size && Number.isInteger(size) && size >= 4 && size <= 25) return size;
  throw wrong(name, "a string, or the cells or rows of a grid from 4×4 to 25×25", cells);
}

/** A list of cells or of rows, as a line in the symbols `1-9A-P`. */
export function line(name: string, list: unknown, size: number): string {
  if (!isList(list) || (list.length !== size * size && list.length !== size)) {
    throw wrong(name, `a string, ${size * size} integers or ${size} rows of ${size}`, list);
  }
  const row = (cells: unknown, index: number): unknown[] => {
    if (isList(cells) && cells.length === size) return Array.from(cells);
    throw wrong(`row ${index + 1}`, `a list of ${size} integers`, cells);
  };
  const symbol = (cell: unknown, index: number): string => {
    const place = `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;
    return whole(place, cell, 0n, BigInt(size)).toString(36).toUpperCase();
  };
  const cells = list.length === size ? Array.from(list, row).flat() : Array.from(list);
  return cells.map(symbol).join("").replaceAll("0", ".");
}
