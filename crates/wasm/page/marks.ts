// What a step marks on the grid: its cells, its candidates, and the arrows of its chains.

import { cellName, unitsOf } from "./grid.js";
import type { Candidate, Inference, Step } from "./ninefold/ninefold.js";

/**
 * A candidate's part in a step. A `key` one belongs to the pattern, and a `contradiction` is said
 * both to hold and not to.
 */
export type Role = "placed" | "removed" | "on" | "off" | "key" | "contradiction";

/** More arrows than this would hide the grid. */
const MOST_ARROWS = 40;

export function cellMark(step: Step, cell: number): "pattern" | "unit" | "" {
  if (step.cells.includes(cellName(cell))) return "pattern";
  return unitsOf(cell).some((unit) => step.units.includes(unit)) ? "unit" : "";
}

export function rolesOf(step: Step, cell: number, digit: number): Role[] {
  const name = cellName(cell);
  const isThis = (it: Candidate | null): boolean => it?.cell === name && it.digit === digit;
  const claims = new Set(
    step.chains.flatMap((chain) => chain.filter(isThis).map((it) => it.holds)),
  );
  const clash: Role[] = claims.size === 2 ? ["contradiction"] : [];
  if (isThis(step.placement)) return ["placed", ...clash];
  if (step.eliminations.some(isThis)) return ["removed", ...clash];
  if (claims.size === 1) return [claims.has(true) ? "on" : "off"];
  const isKey = step.cells.includes(name) && step.digits.includes(digit);
  return isKey && step.chains.length === 0 ? ["key"] : clash;
}

/** An inference in the words of a step's sentence. */
export function claim({ cell, digit, holds }: Inference): string {
  return `${cell} is ${holds ? "" : "not "}${digit}`;
}

/** An arrow to each inference from those that it follows from; dashed if it rules a digit out. */
export function arrows(step: Step): SVGPathElement[] {
  const links = step.chains.flatMap((chain) =>
    chain.flatMap((to) => to.parents.map((parent) => ({ from: chain[parent] ?? to, to }))),
  );
  // The two sides of a contradiction share their first links.
  const distinct = new Map(links.map((it) => [`${centre(it.from)} ${centre(it.to)}`, it]));
  const between = [...distinct.values()].filter(({ from, to }) => from.cell !== to.cell);
  return between.length > MOST_ARROWS ? [] : between.map(({ from, to }) => arrow(from, to));
}

type Point = [x: number, y: number];

function arrow(from: Inference, to: Inference): SVGPathElement {
  const [start, end] = [centre(from), centre(to)];
  const bend = bendBetween(start, end);
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", `M${edge(start, bend)}Q${bend} ${edge(end, bend)}`);
  path.classList.toggle("weak", !to.holds);
  path.dataset.claim = claim(to);
  return path;
}

/** A slight bend keeps an arrow off the candidates in line with its ends. It stays on the grid. */
function bendBetween(start: Point, end: Point): Point {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const sideways = Math.min(1 / 8, 1.2 / Math.hypot(dx, dy));
  const [x, y] = [start[0] + dx / 2, start[1] + dy / 2];
  const inwards = (13.5 - y) * dx > (13.5 - x) * dy ? sideways : -sideways;
  return [x - inwards * dy, y + inwards * dx];
}

/** Where a candidate is drawn, on a grid 27 candidates wide. */
function centre({ cell, digit }: Candidate): Point {
  const [row, column, spot] = [Number(cell[1]) - 1, Number(cell[3]) - 1, digit - 1];
  return [3 * column + (spot % 3) + 0.5, 3 * row + Math.floor(spot / 3) + 0.5];
}

/** The point on a candidate's rim that faces `target`. */
function edge([x, y]: Point, target: Point): Point {
  const angle = Math.atan2(target[1] - y, target[0] - x);
  return [x + 0.52 * Math.cos(angle), y + 0.52 * Math.sin(angle)];
}
