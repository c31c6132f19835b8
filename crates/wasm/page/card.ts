// The result card: one message, which a screen reader announces, and at most one button.

import { byId, span } from "./dom.js";
import type { Difficulty } from "./ninefold/ninefold.js";

export interface Message {
  tone: "plain" | "info" | "good" | "warn" | "bad" | "busy";
  eyebrow: string;
  headline: string;
  /** It may have several lines. */
  detail: string;
  /** Shows the scale of difficulties, filled up to this one. */
  difficulty?: Difficulty;
}

export interface Offer {
  label: string;
  accept(): void;
}

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "expert", "extreme"];

const card = byId("result", HTMLElement);
const scale = byId("scale", HTMLElement);
const button = byId("offer", HTMLButtonElement);
const elapsed = byId("elapsed", HTMLElement);

let clock: number | undefined;

export function say(message: Message, offer?: Offer): void {
  if (message.tone !== card.dataset.tone) setClock(message.tone === "busy");
  card.dataset.tone = message.tone;
  byId("eyebrow", HTMLElement).textContent = message.eyebrow;
  byId("headline", HTMLElement).textContent = message.headline;
  byId("detail", HTMLElement).replaceChildren(...message.detail.split(/(?<=\n)/).map(line));
  scale.hidden = !message.difficulty;
  scale.replaceChildren(
    ...DIFFICULTIES.map((name) => span(name, name === message.difficulty ? "reached" : "")),
  );
  // The keyboard would lose its place if the button vanished under it.
  if (!offer && document.activeElement === button) byId("solve", HTMLElement).focus();
  button.hidden = !offer;
  button.textContent = offer?.label ?? "";
  button.onclick = offer?.accept ?? null;
}

/** A claim such as `r4c7 is not 5` is a span of its own, so that it is never broken. */
function line(text: string): HTMLElement {
  const parts = text.split(/(r\dc\d is (?:not )?\d)/);
  const element = span("", "line");
  element.append(...parts.map((part, index) => (index % 2 ? span(part, "claim") : part)));
  return element;
}

/** Shows how long the work has taken, since some has no other sign of progress. */
function setClock(isRunning: boolean): void {
  clearInterval(clock);
  elapsed.textContent = "";
  const start = performance.now();
  const tick = (): void => {
    elapsed.textContent = `${Math.round((performance.now() - start) / 1000)} s`;
  };
  if (isRunning) clock = setInterval(tick, 1000);
}

/** While work goes on, the button cancels it. */
export function cancelIfBusy(): void {
  if (card.dataset.tone === "busy") button.click();
}
