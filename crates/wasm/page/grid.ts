// The geometry of a grid. A classic one is a string of 81 characters. Cells count from 0 in reading
// order.

export const BLANK = ".";
export const EMPTY = BLANK.repeat(81);
export const DIGITS = [..."123456789"];
const CELLS = [...Array(81).keys()];

const rowOf = (cell: number): number => Math.floor(cell / 9);
const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);

/** The name that the engine gives a cell of a classic grid, such as `r4c7`. */
export function cellName(cell: number): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

/** The cells that a text names, in a grid of `size` rows. */
export function cellsNamed(text: string, size = 9): number[] {
  const names = text.matchAll(/r(\d+)c(\d+)/g);
  return Array.from(names, ([, row, column]) => (Number(row) - 1) * size + Number(column) - 1);
}

/** The names that the engine gives a cell's units, such as `box 6`. */
export function unitsOf(cell: number): string[] {
  return [`row ${rowOf(cell) + 1}`, `column ${columnOf(cell) + 1}`, `box ${boxOf(cell) + 1}`];
}

/** The symbols of a grid of any size. Numbers above 9 come with spaces between them. */
export function symbolsOf(grid: string): string[] {
  return grid.split(grid.includes(" ") ? " " : "");
}

export function withCell(grid: string, cell: number, symbol: string): string {
  return grid.slice(0, cell) + symbol + grid.slice(cell + 1);
}

/** `givens`, with `entries` in its blanks. */
export function merged(givens: string, entries: string): string {
  return givens.replaceAll(BLANK, (_, cell: number) => entries.charAt(cell));
}

export function clues(grid: string): number {
  return symbolsOf(grid).filter((symbol) => symbol !== BLANK).length;
}

export interface Clash {
  digit: string;
  unit: string;
  cells: number[];
}

/** Every digit that a unit holds more than once. It runs on each key, so it asks no worker. */
export function clashes(grid: string): Clash[] {
  const found = new Map<string, Clash>();
  for (const cell of CELLS.filter((cell) => grid[cell] !== BLANK)) {
    const digit = grid.charAt(cell);
    for (const unit of unitsOf(cell)) {
      const key = `${digit} in ${unit}`;
      found.set(key, { digit, unit, cells: [...(found.get(key)?.cells ?? []), cell] });
    }
  }
  return [...found.values()].filter((clash) => clash.cells.length > 1);
}
