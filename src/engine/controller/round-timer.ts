import { hasEnded, type Round } from '../round.ts';
import type { Timers } from './timers.ts';

const SECOND = 1000;

/** The seconds that a game against the clock allows, or 0 if it has no limit. */
export function timeLimitOf({ session }: Round): number {
  return session.game.countdown?.seconds(session.options) ?? 0;
}

/** Whether a round's time runs, as long as the table is watched and not paused. */
export function isTimed(round: Round): boolean {
  const { session, notes } = round;
  const started = session.cursor > 0 || session.game.timedFromDeal === true;
  return started && !hasEnded(round) && !session.game.countdown?.waits?.(notes);
}

/** Whether a countdown has started, even if it is paused. */
export function isRacing(round: Round): boolean {
  return timeLimitOf(round) > 0 && isTimed(round);
}

/** A round's time of play, and its countdown if it has one. */
export class RoundTimer {
  readonly #timers: Timers;
  readonly #onSecond: () => void;
  #before = 0;
  #since: number | undefined;
  #cancelTick = () => {};

  /** `onSecond` is called at each whole second of a countdown. */
  constructor(timers: Timers, onSecond: () => void) {
    this.#timers = timers;
    this.#onSecond = onSecond;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  /** Milliseconds. */
  get elapsed(): number {
    return this.#before + (this.#since === undefined ? 0 : this.#timers.now() - this.#since);
  }

  secondsLeft(round: Round): number | undefined {
    const limit = timeLimitOf(round);
    return limit > 0 ? Math.max(0, Math.ceil(limit - this.elapsed / SECOND)) : undefined;
  }

  /** Each second of a countdown is stored as spent before it runs, so a page that is killed gains nothing. */
  elapsedToStore(round: Round): number {
    return this.running && isRacing(round) ? (Math.floor(this.elapsed / SECOND) + 1) * SECOND : this.elapsed;
  }

  /** Stops it, at this reading or where it is. */
  stop(elapsed: number = this.elapsed): void {
    this.#before = elapsed;
    this.#since = undefined;
    this.#cancelTick();
  }

  /** Runs or stops, as the round now stands. */
  follow(round: Round, mayRun: boolean): void {
    this.stop();
    if (!mayRun || !isTimed(round)) return;
    this.#since = this.#timers.now();
    if (isRacing(round)) this.#cancelTick = this.#timers.after(SECOND - (this.#before % SECOND), this.#onSecond);
  }
}
