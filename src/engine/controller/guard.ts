import type { Timers } from './timers.ts';

/** Milliseconds without a press after which the player has noticed the change. */
const QUIET = 600;
/** However the player goes on pressing, the wait ends after this many milliseconds. */
const LONGEST = 1500;

/** After something has changed under the player's finger, a press that was meant for the old thing does nothing. */
export class Guard {
  readonly #timers: Pick<Timers, 'now' | 'after'>;
  readonly #onLowered: () => void;
  #latestEnd = 0;
  #end: number | undefined;
  #cancel = () => {};

  constructor(timers: Pick<Timers, 'now' | 'after'>, onLowered: () => void) {
    this.#timers = timers;
    this.#onLowered = onLowered;
  }

  get waiting(): boolean {
    return this.#end !== undefined && this.#timers.now() < this.#end;
  }

  raise(): void {
    this.#latestEnd = this.#timers.now() + LONGEST;
    this.#wait();
  }

  lower(): void {
    this.#cancel();
    this.#end = undefined;
  }

  /** Notes a press. One that is turned away prolongs the wait, since the player is still pressing in the old rhythm. */
  admits(): boolean {
    if (!this.waiting) return true;
    this.#wait();
    return false;
  }

  #wait(): void {
    const now = this.#timers.now();
    this.#end = Math.min(now + QUIET, this.#latestEnd);
    this.#cancel();
    this.#cancel = this.#timers.after(this.#end - now, () => {
      this.lower();
      this.#onLowered();
    });
  }
}
