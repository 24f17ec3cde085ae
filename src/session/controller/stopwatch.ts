import type { Timers } from './timers.ts';

/** A round's time, which runs only while the game does. */
export class Stopwatch {
  readonly #timers: Timers;
  #before = 0;
  #since: number | undefined;
  #cancelTick = () => {};

  constructor(timers: Timers) {
    this.#timers = timers;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  /** Milliseconds. */
  get elapsed(): number {
    return this.#before + (this.#since === undefined ? 0 : this.#timers.now() - this.#since);
  }

  /** Stops it, at this reading or where it is. */
  stop(elapsed: number = this.elapsed): void {
    this.#before = elapsed;
    this.#since = undefined;
    this.#cancelTick();
  }

  /** `tick` is called once, at the next whole second. */
  run(tick?: () => void): void {
    this.stop();
    this.#since = this.#timers.now();
    if (tick) this.#cancelTick = this.#timers.after(1000 - (this.#before % 1000), tick);
  }
}
