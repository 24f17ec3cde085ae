import type { Timers } from '../controller/timers.ts';
import type { Beat } from './beats.ts';

/** Plays beats in turn. Each lasts for its rest, and until it has been said. */
export class Player {
  readonly #timers: Timers;
  readonly #show: (beat: Beat) => Promise<void> | undefined;
  #beats: readonly Beat[] = [];
  #after: (() => void) | undefined;
  #paused = false;
  #cancel = () => {};

  constructor(timers: Timers, show: (beat: Beat) => Promise<void> | undefined) {
    this.#timers = timers;
    this.#show = show;
  }

  get beat(): Beat | undefined {
    return this.#beats[0];
  }

  /** In place of whatever was playing. */
  play(beats: readonly Beat[], after?: () => void): void {
    this.#cancel();
    this.#beats = beats;
    this.#after = after;
    const [beat, ...later] = beats;
    if (!beat) return;
    const said = this.#show(beat);
    if (beat.rest === undefined || this.#paused) return;
    let cut = false;
    const cancel = this.#timers.after(beat.rest, async () => {
      await said;
      if (cut) return;
      if (later.length > 0) this.play(later, after);
      else after?.();
    });
    this.#cancel = () => {
      cut = true;
      cancel();
    };
  }

  /** Goes straight to the last beat. */
  skip(): void {
    this.play(this.#beats.slice(-1), this.#after);
  }

  /** After a pause, the beat starts again. */
  pause(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (paused) this.#cancel();
    else this.play(this.#beats, this.#after);
  }
}
