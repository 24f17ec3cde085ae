/** The passing of time, handed in so that tests need not wait for it. */
export interface Timers {
  /** Milliseconds since 1970. */
  date(): number;
  /** Milliseconds on a clock that is never set. */
  now(): number;
  /** Gives the way to call it off. */
  after(milliseconds: number, act: () => void): () => void;
}

// Every host has these, though the language itself does not.
declare const performance: { now(): number };
declare function setTimeout(act: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

export const REAL_TIMERS: Timers = {
  date: () => Date.now(),
  now: () => performance.now(),
  after(milliseconds, act) {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  },
};
