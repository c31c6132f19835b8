// Cuts a step's argument into parts that can each be read beside the grid.

import { capitalized } from "./dom.js";
import { claim } from "./marks.js";
import type { Step } from "./ninefold/ninefold.js";

/** What is shown at one time: all of a step, or one case of a step that argues by cases. */
export interface Case {
  /** Its assumption, such as `r8c1 is 9`. */
  label: string;
  /** The step, with only this case's chain and cells. */
  step: Step;
  /** The argument, in lines. */
  text: string;
}

/** A chain told in more characters than this is broken into lines. */
const LONG_CHAIN = 320;

export function titleOf({ text }: Step): string {
  return text.slice(0, text.indexOf(": "));
}

/** A sentence that argues by cases reads `TITLE: CHOICES; if …; if …; so CONCLUSION.` */
export function casesOf(step: Step): Case[] {
  const argument = step.text.slice(titleOf(step).length + 2);
  const [choices = "", ...told] = splitOutsideBrackets(argument, /; /g);
  const conclusion = told.pop();
  if (step.chains.length < 2 || told.length !== step.chains.length) {
    return [{ label: "", step, text: inLines(sentence(argument)) }];
  }
  return step.chains.map((chain, index) => ({
    label: chain[0] ? claim(chain[0]) : "",
    step: { ...step, chains: [chain], cells: chain.map((inference) => inference.cell) },
    text: [
      `${sentence(choices)}.`,
      `${inLines(sentence(told[index] ?? ""))}.`,
      `Each of the ${told.length} cases ends in this way, ${conclusion}`,
    ].join("\n"),
  }));
}

/** A cell's name keeps its small letter. */
function sentence(text: string): string {
  return /^r\dc\d/.test(text) ? text : capitalized(text);
}

/** Starts a line at each digit that a long chain places. What that rules out follows on the line. */
function inLines(text: string): string {
  if (text.length <= LONG_CHAIN) return text;
  return splitOutsideBrackets(text, /(?<=[,;]) (?=r\dc\d is \d|which |so )/g).join("\n");
}

/** Brackets hold the reason for one inference, which may be a whole argument of its own. */
function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { index, 0: gap } of text.matchAll(separator)) {
    const part = text.slice(start, index);
    if (part.split("(").length !== part.split(")").length) continue;
    parts.push(part);
    start = index + gap.length;
  }
  return [...parts, text.slice(start)];
}
