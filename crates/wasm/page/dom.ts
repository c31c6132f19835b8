// Finding and making elements. All text goes in as text, never as markup.

export function byId<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} called ${id}`);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text: string,
  className = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export function span(text: string, className = ""): HTMLSpanElement {
  return element("span", text, className);
}

/** Greys a button out. Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(button: HTMLButtonElement, isEnabled: boolean): void {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What went wrong, as a sentence. */
export function cause(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return capitalized(text.endsWith(".") ? text : `${text}.`);
}
