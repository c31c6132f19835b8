// The card that gives a pasted puzzle's title and rules, and any doubts about how it was read.

import { byId, capitalized, element } from "./dom.js";
import type { Puzzle } from "./puzzle.js";

const card = byId("about", HTMLElement);

export function describe({ about, variant }: Puzzle): void {
  const notes = (variant?.notes ?? []).map((note) => element("li", note));
  const list = element("ul", "");
  list.append(...notes);
  const parts = [
    element("h2", about?.title ?? ""),
    element("p", about?.author ? `By ${about.author}` : "", "author"),
    ...(about?.warnings ?? []).map((doubt) => element("p", `${capitalized(doubt)}.`, "warning")),
    list,
    element("p", about?.ruleset ? `The setter's own words: ${about.ruleset}` : "", "ruleset"),
  ];
  card.replaceChildren(...parts.filter((part) => part.textContent));
  card.hidden = !card.hasChildNodes();
}
