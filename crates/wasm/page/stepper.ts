// Walks forward and back through an explanation. Its last stop is where the steps end.

import { draw } from "./board.js";
import { say } from "./card.js";
import { byId, setEnabled } from "./dom.js";
import { deduction, ending } from "./messages.js";
import type { Explanation } from "./ninefold/ninefold.js";

export interface Walk extends Explanation {
  puzzle: string;
  isUnique: boolean;
}

const controls = byId("stepper", HTMLElement);
const slider = byId("slider", HTMLInputElement);
const back = byId("back", HTMLButtonElement);
const forward = byId("forward", HTMLButtonElement);

let walk: Walk | undefined;

export function openStepper(opened: Walk): void {
  setWalk(opened);
  slider.max = String(opened.steps.length);
  goTo(0);
  forward.focus({ preventScroll: true });
}

export function closeStepper(): void {
  if (controls.contains(document.activeElement)) byId("explain", HTMLElement).focus();
  setWalk(undefined);
}

function setWalk(next: Walk | undefined): void {
  walk = next;
  controls.hidden = !walk;
  document.body.classList.toggle("explaining", !controls.hidden);
}

function goTo(wanted: number): void {
  if (!walk) return;
  const { puzzle, steps, status, isUnique } = walk;
  // The slider keeps its value within its ends.
  slider.valueAsNumber = wanted;
  const index = slider.valueAsNumber;
  const step = steps[index];
  const message = step
    ? deduction(step, index + 1, steps.length)
    : ending(status === "solved", isUnique, steps.length);
  draw(step ? { puzzle, ...step.before, step } : walk);
  say(message);
  slider.setAttribute("aria-valuetext", message.eyebrow);
  setEnabled(back, index > 0);
  setEnabled(forward, index < steps.length);
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
back.addEventListener("click", () => goTo(slider.valueAsNumber - 1));
forward.addEventListener("click", () => goTo(slider.valueAsNumber + 1));
controls.addEventListener("keydown", (event) => {
  const change = { ArrowLeft: -1, ArrowRight: 1, Home: -1000, End: 1000 }[event.key];
  if (change === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  goTo(slider.valueAsNumber + change);
});
