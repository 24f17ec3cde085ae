/** The element that a piece of markup describes. Only the board's own numbers and names go in, never a user's text. */
export function elementOf<Kind extends Element = HTMLElement>(markup: string): Kind {
  const holder = document.createElement('div');
  holder.innerHTML = markup;
  return holder.firstElementChild as Kind;
}

/** Writes an attribute only if it differs, since a browser takes even the same value for a change. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
