// A property for each attribute, since React, Vue and Svelte set those.
import { ATTRIBUTES } from './attributes.ts';

/** The one attribute that is on or off. The others read as text, which is empty if they are absent. */
const SWITCH = 'auto';

function read(element: Element, name: string): string | boolean {
  const value = element.getAttribute(name);
  return name === SWITCH ? value !== null && value.trim().toLowerCase() !== 'false' : (value ?? '');
}

function write(element: Element, name: string, value: unknown): void {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}

export function defineProperties(prototype: Element): void {
  for (const name of ATTRIBUTES)
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get() {
        return read(this, name);
      },
      set(value) {
        write(this, name, value);
      },
    });
}

/** A property that was set before the element was defined hides the real one. This hands its value over. */
export function adoptEarlyProperties(element: Element): void {
  for (const name of ATTRIBUTES) {
    if (!Object.hasOwn(element, name)) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    write(element, name, value);
  }
}
