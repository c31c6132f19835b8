// Walks forward and back through an explanation or a hint, a step and a case at a time.

import { draw, pickOutArrows, type Scene } from "./board.js";
import { type Message, type Offer, say } from "./card.js";
import { casesOf, titleOf } from "./cases.js";
import { byId, element, setEnabled } from "./dom.js";
import type { Step } from "./ninefold/ninefold.js";

export interface Walk {
  givens: string;
  steps: Step[];
  /** An explanation has one more stop, where its steps end. A hint has none. */
  end?: { scene: Scene; message: Message };
  /** The button to show at the last stop. */
  offer: Offer | undefined;
}

const controls = byId("stepper", HTMLElement);
const slider = byId("slider", HTMLInputElement);
const back = byId("back", HTMLButtonElement);
const forward = byId("forward", HTMLButtonElement);
const caseButtons = byId("cases", HTMLElement);

let walk: Walk | undefined;
let shownCase = 0;

export function openWalk(): Walk | undefined {
  return walk;
}

export function openStepper(opened: Walk, start = 0): void {
  setWalk(opened);
  slider.max = String(opened.steps.length - (opened.end ? 0 : 1));
  goTo(start);
  forward.focus({ preventScroll: true });
}

export function closeStepper(): void {
  const hadFocus = [controls, caseButtons].some((it) => it.contains(document.activeElement));
  const opener = walk?.end ? "explain" : "hint";
  setWalk(undefined);
  if (hadFocus) byId(opener, HTMLElement).focus({ preventScroll: true });
}

function setWalk(next: Walk | undefined): void {
  walk = next;
  controls.hidden = !walk;
  caseButtons.hidden = true;
  document.body.classList.toggle("explaining", !controls.hidden);
}

function goTo(wanted: number): void {
  // The slider keeps its value within its ends.
  slider.valueAsNumber = wanted;
  const [index, step] = [slider.valueAsNumber, walk?.steps[slider.valueAsNumber]];
  setEnabled(back, index > 0);
  setEnabled(forward, index < Number(slider.max));
  if (caseButtons.contains(document.activeElement)) forward.focus({ preventScroll: true });
  const buttons = (step ? casesOf(step) : []).map(({ label }, place) => {
    return Object.assign(element("button", label), { onclick: () => showCase(place) });
  });
  caseButtons.replaceChildren(...buttons);
  caseButtons.hidden = buttons.length < 2;
  showCase(0);
}

function showCase(wanted: number): void {
  if (!walk) return;
  const { givens, steps, end, offer } = walk;
  const index = slider.valueAsNumber;
  const cases = steps[index] ? casesOf(steps[index]) : [];
  shownCase = Math.max(0, Math.min(wanted, cases.length - 1));
  [...caseButtons.children].forEach((button, place) => {
    button.setAttribute("aria-pressed", String(place === shownCase));
  });
  const shown = cases[shownCase];
  if (!shown) {
    if (end) show(end.scene, end.message, offer);
    return;
  }
  const { step, text } = shown;
  const eyebrow = [
    `${end ? "Step" : "Hint, step"} ${index + 1} of ${steps.length}`,
    `rated ${step.rating}`,
    cases.length > 1 && `case ${shownCase + 1} of ${cases.length}`,
  ].filter(Boolean);
  show(
    { givens, ...step.before, step },
    { tone: "info", eyebrow: eyebrow.join(" · "), headline: titleOf(step), detail: text },
    index === Number(slider.max) ? offer : undefined,
  );
}

function show(scene: Scene, message: Message, offer?: Offer): void {
  draw(scene);
  say(message, offer);
  slider.setAttribute("aria-valuetext", message.eyebrow);
}

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => goTo(slider.valueAsNumber - 1),
  ArrowRight: () => goTo(slider.valueAsNumber + 1),
  " ": () => goTo(slider.valueAsNumber + 1),
  Home: () => goTo(0),
  End: () => goTo(Number(slider.max)),
  ArrowUp: () => showCase(shownCase - 1),
  ArrowDown: () => showCase(shownCase + 1),
};

/** Acts on a key if the stepper is open, and says whether it meant anything. */
export function pressInStepper(key: string): boolean {
  if (!walk || !KEYS[key]) return false;
  KEYS[key]();
  return true;
}

// Pointing at a line of a long argument, or tapping it, picks out that line's arrows.
addEventListener("pointerover", ({ target }) => {
  const line = target instanceof Element ? target.closest(".line:not(:only-child)") : null;
  pickOutArrows(line?.textContent ?? undefined);
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
back.addEventListener("click", () => pressInStepper("ArrowLeft"));
forward.addEventListener("click", () => pressInStepper("ArrowRight"));
