// The geometry of a grid, which is a string of 81 characters. Cells count from 0 in reading order.

export const BLANK = ".";
export const EMPTY = BLANK.repeat(81);
export const DIGITS = [..."123456789"];
export const CELLS = [...Array(81).keys()];

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);

/** The name that the engine gives a cell, such as `r4c7`. */
export function cellName(cell: number): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

/** The names that the engine gives a cell's units, such as `box 6`. */
export function unitsOf(cell: number): string[] {
  return [`row ${rowOf(cell) + 1}`, `column ${columnOf(cell) + 1}`, `box ${boxOf(cell) + 1}`];
}

export function withCell(grid: string, cell: number, symbol: string): string {
  return grid.slice(0, cell) + symbol + grid.slice(cell + 1);
}

export function clues(grid: string): number {
  return grid.replaceAll(BLANK, "").length;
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
