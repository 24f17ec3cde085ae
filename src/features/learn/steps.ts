// A lesson shows one step at a time. These are the runs of steps that follow one another until the child acts.
import { KING } from '../../cards/card.ts';
import type { Timers } from '../../engine/controller/timers.ts';
import type { Help } from './mastery.ts';

export interface Step {
  /**
   * `name`, `way`, `ask`, `count` and `number` go with a card that is held up. `home`, `time` and `stroke` follow it,
   * before the next is turned. The others begin and end the lesson.
   */
  readonly kind:
    | 'begin'
    | 'name'
    | 'way'
    | 'ask'
    | 'count'
    | 'number'
    | 'home'
    | 'time'
    | 'stroke'
    | 'end'
    | 'prize'
    | 'grow'
    | 'sticker'
    | 'done';
  /** The rank, and so the hour, that it is about. When the clock grows, its new last hour. */
  readonly rank: number;
  /** How far a count, or the bell, has got. */
  readonly number?: number;
  /** What the finger points at: an hour, or the large card. */
  readonly finger?: number | 'card';
  /** The rank's hour is lit. */
  readonly lit?: boolean;
  /** The least milliseconds before the next step. Without it, the step waits for the child. */
  readonly duration?: number;
}

/** Milliseconds. */
export const GOING_HOME = 900;
const COUNT = 650;
const STROKE = 520;
/** Milliseconds for which the child may think before the way is shown. */
const PAUSES = { later: 8000, last: 20_000 } as const;

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const showWay = (rank: number): Step => ({ kind: 'way', rank, finger: rank, lit: true });

export function introduce(rank: number, help: Help): Step[] {
  if (help === 'always') return [{ kind: 'name', rank, finger: 'card', lit: true, duration: 900 }, showWay(rank)];
  const ask = { kind: 'ask', rank, finger: 'card' } as const;
  return help === 'never' ? [ask] : [{ ...ask, duration: PAUSES[help] }, showWay(rank)];
}

/** Counts the pips as the finger steps round to the hour. A Jack or Queen is counted on from ten. */
export function countPips(rank: number, help: Help): Step[] {
  const numbers = rank === KING ? [] : range(rank > 10 ? 10 : 1, rank);
  const count = (number: number): Step => {
    const finger = help === 'never' ? 'card' : number;
    return { kind: 'number', rank, number, finger, duration: COUNT };
  };
  return [
    { kind: 'count', rank, number: 0, finger: 'card', duration: 2 * COUNT },
    ...numbers.map(count),
    ...(help === 'never' ? introduce(rank, help) : [showWay(rank)]),
  ];
}

export function strike(rank: number): Step[] {
  const stroke = (number: number): Step => {
    const duration = number === rank ? 2 * STROKE : STROKE;
    return { kind: 'stroke', rank, number, duration };
  };
  return [{ kind: 'time', rank, duration: 1200 }, ...range(1, rank).map(stroke)];
}

export const DONE: Step = { kind: 'done', rank: KING };

/** `grownTo` is the clock's new number of hours, if it has grown. */
export function celebrate(stickers: readonly number[], grownTo: number | undefined): Step[] {
  const growth: Step[] = grownTo ? [{ kind: 'grow', rank: grownTo, duration: 3600 }] : [];
  return [
    { kind: 'end', rank: KING, duration: 2400 },
    { kind: 'prize', rank: KING, duration: 2600 },
    ...growth,
    ...stickers.map((rank): Step => ({ kind: 'sticker', rank, duration: 2400 })),
    DONE,
  ];
}

export function durationOf(steps: readonly Step[]): number {
  return steps.reduce((sum, { duration = 0 }) => sum + duration, 0);
}

/** Plays steps in turn. Each lasts for its duration, and until it has been said. */
export class StepPlayer {
  readonly #timers: Timers;
  readonly #show: (step: Step) => Promise<void> | undefined;
  #steps: readonly Step[] = [];
  #after: (() => void) | undefined;
  #paused = false;
  #cancel = () => {};

  constructor(timers: Timers, show: (step: Step) => Promise<void> | undefined) {
    this.#timers = timers;
    this.#show = show;
  }

  get step(): Step | undefined {
    return this.#steps[0];
  }

  /** In place of whatever was playing. */
  play(steps: readonly Step[], after?: () => void): void {
    this.#cancel();
    this.#steps = steps;
    this.#after = after;
    const [step, ...later] = steps;
    if (!step) return;
    const said = this.#show(step);
    if (step.duration === undefined || this.#paused) return;
    let cancelled = false;
    const cancelTimer = this.#timers.after(step.duration, async () => {
      await said;
      if (cancelled) return;
      if (later.length > 0) this.play(later, after);
      else after?.();
    });
    this.#cancel = () => {
      cancelled = true;
      cancelTimer();
    };
  }

  /** Goes straight to the last step. */
  skip(): void {
    this.play(this.#steps.slice(-1), this.#after);
  }

  /** After a pause, the step starts again. */
  pause(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (paused) this.#cancel();
    else this.play(this.#steps, this.#after);
  }
}
