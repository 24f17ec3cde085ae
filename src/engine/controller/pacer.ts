import { at } from '../../cards/card.ts';
import { play, type Session } from '../session.ts';
import type { Timers } from './timers.ts';

/** In milliseconds. With 0, the moves follow one another at once. */
export interface Pace {
  /** Between the moves of autoplay. */
  readonly move: number;
  /** Before the first of the moves that play themselves, and for all of them together. */
  readonly lead: number;
  readonly finish: number;
}

/** The most milliseconds for one move that plays itself. */
const SLOWEST_FINISH = 140;

/** Times what a table does by itself. Only one thing waits at a time. */
export class Pacer {
  readonly #timers: Timers;
  /** Calls off whatever is waiting. */
  stop = (): void => {};

  constructor(timers: Timers) {
    this.#timers = timers;
  }

  after(wait: number, act: () => void): void {
    this.stop();
    if (wait > 0) this.stop = this.#timers.after(wait, act);
    else act();
  }

  /** Shows each position on the way from one session to a later one, and calls `arrive` in place of the last. */
  finish(from: Session, to: Session, pace: Pace, show: (session: Session) => void, arrive: () => void): void {
    const each = Math.min(SLOWEST_FINISH, pace.finish / (to.cursor - from.cursor));
    const step = (now: Session, wait: number) => {
      this.stop();
      if (now.cursor === to.cursor) return arrive();
      show(now);
      this.after(wait, () => step(play(now, at(to.moves, now.cursor)), each));
    };
    step(from, pace.lead);
  }
}
