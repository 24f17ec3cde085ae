/** What the `move` and `finish` events carry. */
export interface ClockSolitaireDetail {
  readonly game: 'clock' | 'kingmaker' | 'peek' | 'watch' | 'ferris' | 'grandfather';
  /** The deal's name, as the `deal` attribute takes it. */
  readonly deal: string;
  readonly outcome: 'playing' | 'won' | 'lost';
  /** How many have been played. */
  readonly moves: number;
}

export interface ClockSolitaireEventMap extends HTMLElementEventMap {
  move: CustomEvent<ClockSolitaireDetail>;
  finish: CustomEvent<ClockSolitaireDetail>;
}

/** `<clock-solitaire>`, which is set up by its attributes. */
export interface ClockSolitaireElement extends HTMLElement {
  addEventListener<Name extends keyof ClockSolitaireEventMap>(
    type: Name,
    listener: (this: ClockSolitaireElement, event: ClockSolitaireEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Name extends keyof ClockSolitaireEventMap>(
    type: Name,
    listener: (this: ClockSolitaireElement, event: ClockSolitaireEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...given: Parameters<HTMLElement['removeEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'clock-solitaire': ClockSolitaireElement;
  }
}
