// Real buttons laid over the cards. They take every tap, drag and key, so the cards need take none.
import type { Zone } from './layout.ts';
import { elementOf, setAttribute } from './markup.ts';

/** A place on the board that can be pressed: a pile, or one card. */
export interface Target {
  readonly key: string;
  readonly label: string;
  readonly zone: Zone;
  /** `lit` marks where to go, `chosen` what has been picked up, and `wrong` a mistaken press. */
  readonly look?: 'lit' | 'chosen' | 'wrong' | undefined;
  press(): void;
  readonly drag?: Drag | undefined;
}

/** What a drag from a target does. */
interface Drag {
  /** The cards that it carries. With none, it only traces a path. */
  readonly cards: readonly number[];
  start?(): void;
  /** It has come over another target. */
  over?(key: string): void;
  /** It was let go on another target. */
  drop(key: string): void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function placing({ x, y, width, height, angle }: Zone): string {
  const units = (length: number) => `calc(${length}*var(--unit))`;
  return `width:${units(width)};height:${units(height)};transform:translate(${units(x)},${units(y)}) rotate(${angle}deg)`;
}

export class Targets {
  readonly layer: HTMLElement;
  /** In the order that the arrow keys follow. */
  all: readonly Target[] = [];
  #buttons = new Map<string, HTMLElement>();
  #waiting = false;
  #tabStop: HTMLElement | undefined;

  constructor(layer: HTMLElement) {
    this.layer = layer;
    layer.addEventListener('focusin', ({ target }) => this.#stopAt(target as HTMLElement));
    layer.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const buttons = [...this.#buttons.values()];
      buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
    });
  }

  /** The target that an event happened on. */
  of({ target }: Event): Target | undefined {
    return this.all.find(({ key }) => this.#buttons.get(key) === target);
  }

  show(targets: readonly Target[], waiting: boolean): void {
    const focused = this.#focused();
    const byKeyboard = focused?.matches(':focus-visible');
    const [before, buttons] = [this.all, this.#buttons];
    this.#buttons = new Map();
    targets.forEach((target, place) => {
      const button = buttons.get(target.key) ?? elementOf('<button type="button" tabindex="-1"></button>');
      this.#buttons.set(target.key, button);
      const old = before[place];
      this.#dress(button, target, old?.key === target.key ? old : undefined);
      if (waiting || this.#waiting) setAttribute(button, 'aria-disabled', waiting ? 'true' : undefined);
    });
    this.all = targets;
    this.#waiting = waiting;
    if (targets.length === before.length && targets.every(({ key }, place) => key === before[place]?.key)) return;

    for (const [key, button] of buttons) if (!this.#buttons.has(key)) button.remove();
    for (const [place, button] of [...this.#buttons.values()].entries())
      if (this.layer.children[place] !== button) this.layer.insertBefore(button, this.layer.children[place] ?? null);
    if (!this.#tabStop?.parentNode) this.#stopAt(this.#buttons.values().next().value);
    if (focused) this.#refocus(focused, byKeyboard ? [...buttons.values()] : []);
  }

  #focused(): HTMLElement | undefined {
    const { activeElement } = this.layer.getRootNode() as Partial<DocumentOrShadowRoot>;
    return activeElement?.parentNode === this.layer ? (activeElement as HTMLElement) : undefined;
  }

  /** While most of the choices remain, the keyboard goes on to the next. Otherwise it goes back to the game. */
  #refocus(focused: HTMLElement, choices: readonly HTMLElement[]): void {
    const place = choices.indexOf(focused);
    const left = [...choices.slice(place), ...choices.slice(0, place)].filter(({ parentNode }) => parentNode);
    const next = focused.parentNode
      ? focused
      : left.length > choices.length / 2
        ? left[0]
        : this.layer.closest<HTMLElement>('main, .stage');
    if (next && !next.hasAttribute('tabindex')) next.tabIndex = -1;
    next?.focus({ preventScroll: true });
  }

  /** The board is one stop for the Tab key. */
  #stopAt(button: HTMLElement | undefined): void {
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    this.#tabStop = button;
    if (button) button.tabIndex = 0;
  }

  #dress(button: HTMLElement, { key, label, zone, look, drag }: Target, old: Target | undefined): void {
    if (!old) button.dataset.target = key;
    if (label !== old?.label) setAttribute(button, 'aria-label', label);
    if (!old || look !== old.look || !drag !== !old.drag || zone.round !== old.zone.round) {
      setAttribute(button, 'class', `target ${look ?? ''} ${zone.round ? 'round' : ''} ${drag ? 'draggable' : ''}`);
      setAttribute(button, 'aria-pressed', look === 'chosen' ? 'true' : undefined);
    }
    const { x, y, width, height, angle } = old?.zone ?? {};
    if (zone.x !== x || zone.y !== y || zone.width !== width || zone.height !== height || zone.angle !== angle)
      button.style.cssText = placing(zone);
  }
}
