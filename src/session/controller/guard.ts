import type { Timers } from './timers.ts';

/** Milliseconds without a press after which the player has noticed the change. */
const QUIET = 600;
/** However she taps, the wait ends. */
const LONGEST = 1500;

/** When a control changes its meaning, a press that was meant for the old one does nothing. */
export class Guard {
  readonly #timers: Timers;
  readonly #onLowered: () => void;
  #until: number | undefined;
  #cancel = () => {};

  constructor(timers: Timers, onLowered: () => void) {
    this.#timers = timers;
    this.#onLowered = onLowered;
  }

  get waiting(): boolean {
    return this.#until !== undefined;
  }

  raise(): void {
    this.#until = this.#timers.now() + LONGEST;
    this.admits();
  }

  lower(): void {
    this.#cancel();
    this.#until = undefined;
  }

  /** Notes a press. One that is turned away prolongs the wait, since she is still pressing in the old rhythm. */
  admits(): boolean {
    const left = (this.#until ?? 0) - this.#timers.now();
    if (this.#until === undefined || left <= 0) return true;
    this.#cancel();
    this.#cancel = this.#timers.after(Math.min(QUIET, left), () => {
      this.lower();
      this.#onLowered();
    });
    return false;
  }
}
