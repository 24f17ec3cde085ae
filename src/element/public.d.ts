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

/** What each attribute can be set to as a property. `null` and `undefined` remove the attribute. */
export interface ClockSolitaireProperties {
  game?: ClockSolitaireDetail['game'] | null | undefined;
  /** A deal's name, such as `7`, `pysol:12` or `daily`. */
  deal?: string | number | null | undefined;
  level?: string | number | null | undefined;
  forks?: string | number | null | undefined;
  riders?: string | number | null | undefined;
  seconds?: string | number | null | undefined;
  lang?: string | null | undefined;
  theme?: 'light' | 'dark' | 'contrast' | 'system' | null | undefined;
  /** Whether the deal plays itself. */
  auto?: boolean | null | undefined;
  /** The speed at which it does, from 1 to 5. */
  speed?: string | number | null | undefined;
}

/** `<clock-solitaire>`. Each property mirrors its attribute, and reads as `''` (`auto` as `false`) if that is absent. */
export interface ClockSolitaireElement extends HTMLElement {
  get game(): string;
  set game(value: ClockSolitaireProperties['game']);
  get deal(): string;
  set deal(value: ClockSolitaireProperties['deal']);
  get level(): string;
  set level(value: ClockSolitaireProperties['level']);
  get forks(): string;
  set forks(value: ClockSolitaireProperties['forks']);
  get riders(): string;
  set riders(value: ClockSolitaireProperties['riders']);
  get seconds(): string;
  set seconds(value: ClockSolitaireProperties['seconds']);
  get lang(): string;
  set lang(value: ClockSolitaireProperties['lang']);
  get theme(): string;
  set theme(value: ClockSolitaireProperties['theme']);
  get auto(): boolean;
  set auto(value: ClockSolitaireProperties['auto']);
  get speed(): string;
  set speed(value: ClockSolitaireProperties['speed']);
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
