import type { Signal } from '@preact/signals';
import { oneOf, type Preference } from './settings.ts';

/** Actions by key: a lower-case character, or a name such as `escape`. Space is `' '`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** Speech input sets off single-character keys by accident, so they can be turned off (WCAG 2.1.4). */
export const LETTER_KEYS: Preference<boolean> = oneOf('letterKeys', [true, false]);

const TEXT_FIELDS = 'textarea, select, input:not([type=range])';

/** The keys that act again while they are held: Space, undo, redo and the arrows. Any other acts once. */
const REPEATING = /^([ zuy]|arrow\w+)$/;

/** A character that is not Latin or a digit goes by where its key is, as on a Russian or a French keyboard. */
export function keyOf({ key = '', code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string | undefined {
  const byPlace = /^[^a-z\d ?]$/i.test(key) && /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = (byPlace || key).toLowerCase();
  if (ctrlKey || metaKey) return name === 'z' ? (shiftKey ? 'y' : 'z') : ctrlKey && name === 'y' ? 'y' : undefined;
  return altKey ? undefined : name;
}

/** The keys of one table, or of the app around it. */
export class Keyboard {
  readonly #maps: { current: Keys }[] = [];
  /** Keys pressed while a game is being fetched from storage. They are played when it arrives. */
  #early: string[] | undefined = [];
  /** Space presses a control only if the keyboard was steered to it. Otherwise it stays the game's. */
  #steered = true;
  /** The key that is down was pressed for something that has since gone. */
  #stale = false;

  /** Gives the way to stop. No map is heard while there is a `dialog`, and no single character unless `letters`. */
  listen(root: EventTarget, dialog: Signal<unknown>, letters: () => boolean): () => void {
    const stopper = new AbortController();
    const { signal } = stopper;
    root.addEventListener('pointerdown', () => this.returnSpace(), { capture: true, signal });
    const hear = (event: KeyboardEvent) =>
      dialog.peek() ? this.#callOff(event, dialog) : this.#hear(event, letters());
    root.addEventListener('keydown', hear as EventListener, { signal });
    root.addEventListener('keydown', (event) => this.#screenRepeat(event as KeyboardEvent), { capture: true, signal });
    signal.addEventListener(
      'abort',
      dialog.subscribe(() => this.stopRepeating()),
    );
    return () => stopper.abort();
  }

  /** Later maps come first. */
  bind(map: { current: Keys }): () => void {
    this.stopRepeating();
    this.#maps.push(map);
    return () => void this.#maps.splice(this.#maps.indexOf(map), 1);
  }

  /** True while Space goes to the focused button, and not to the game. */
  get steered(): boolean {
    return this.#steered;
  }

  /** For when the focus has been put somewhere that the player did not choose. */
  returnSpace(): void {
    this.#steered = false;
  }

  /** A key that is being held does nothing more until it is pressed afresh. */
  stopRepeating(): void {
    this.#stale = true;
  }

  /** Keeps the keys that are pressed from now on, until `release`. */
  hold(): void {
    this.#early ??= [];
  }

  /** Plays the keys that were held, letting the screen catch up after each. */
  async release(): Promise<void> {
    const held = this.#early ?? [];
    this.#early = undefined;
    for (const key of held) {
      this.#actionFor(key)?.();
      await Promise.resolve();
    }
  }

  #actionFor(key: string): (() => void) | undefined {
    return this.#maps.findLast((map) => map.current[key])?.current[key];
  }

  /** A held key would otherwise press one button after another, as the focus moves in and out of dialogs. */
  #screenRepeat(event: KeyboardEvent): void {
    if (!event.repeat) {
      this.#stale = false;
      return;
    }
    const presses = event.key === 'Enter' || event.key === 'Escape' || (event.key === ' ' && this.#stale);
    if (!presses || (event.composedPath()[0] as Element).closest?.('textarea')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** The browser gives Escape to an open dialog, but knows nothing of one that is still being downloaded. */
  #callOff(event: KeyboardEvent, dialog: Signal<unknown>): void {
    if (event.key !== 'Escape' || (event.composedPath()[0] as Element).closest?.('dialog')) return;
    event.preventDefault();
    dialog.value = undefined;
  }

  #hear(event: KeyboardEvent, letters: boolean): void {
    if (/^(Tab|Arrow)/.test(event.key)) this.#steered = true;
    const key = keyOf(event);
    const target = event.composedPath()[0] as Element;
    if (!key || target.closest?.(TEXT_FIELDS)) return;
    if (!letters && /^\S$/.test(key) && !event.ctrlKey && !event.metaKey) return;
    const control = target.closest?.<HTMLElement>('button, summary');
    if (key === ' ' && control && this.#steered) return;
    const action = this.#actionFor(key);
    if (!action) {
      if (!event.repeat) this.#early?.push(key);
      return;
    }
    event.preventDefault();
    if (event.repeat && (this.#stale || !REPEATING.test(key))) return;
    // Firefox would still click a focused button as Space is released.
    if (key === ' ' && control) {
      control.blur();
      control.closest<HTMLElement>('main, .stage')?.focus({ preventScroll: true });
    }
    action();
  }
}
