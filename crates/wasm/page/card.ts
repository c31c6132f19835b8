// The result card: one message, which a screen reader announces, and at most one button.

import { byId, span } from "./dom.js";
import type { Difficulty } from "./ninefold/ninefold.js";

export interface Message {
  tone: "plain" | "info" | "good" | "warn" | "bad" | "busy";
  eyebrow: string;
  headline: string;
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

export function say(message: Message, offer?: Offer): void {
  card.dataset.tone = message.tone;
  for (const part of ["eyebrow", "headline", "detail"] as const) {
    byId(part, HTMLElement).textContent = message[part];
  }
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

/** While work goes on, the button cancels it. */
export function cancelIfBusy(): void {
  if (card.dataset.tone === "busy") button.click();
}
