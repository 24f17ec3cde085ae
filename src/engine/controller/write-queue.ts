import type { Timers } from './timers.ts';

/** Milliseconds before a failed write is tried again. */
const RETRY = 3000;
/** Milliseconds for which a store that has failed is waited on. */
const GRACE = 400;

export interface WriteQueueOptions<Write> {
  /** Stores one write, or rejects. Sending the same write twice must do no harm. */
  send(write: Write): Promise<void>;
  /** Writes with one key are about one thing. */
  keyOf(write: Write): string;
  /** Joins two writes with one key, so that only one of them waits. */
  join(earlier: Write, later: Write): Write;
  readonly timers: Timers;
  /** Called when all that was waiting has been stored, and after each failure. */
  onSettled?(): void;
}

/** Sends writes one at a time, and keeps each until it is stored. Play never depends on it, so nothing here rejects. */
export class WriteQueue<Write> {
  readonly #options: WriteQueueOptions<Write>;
  readonly #unsent = new Map<string, Write>();
  #sending: Promise<void> | undefined;
  #failing = false;
  #cancelRetry = () => {};

  constructor(options: WriteQueueOptions<Write>) {
    this.#options = options;
  }

  /** The writes that the store has yet to take, oldest first. */
  get unsent(): readonly Write[] {
    return [...this.#unsent.values()];
  }

  /** Whether the store failed the last time that it was used. */
  get failing(): boolean {
    return this.#failing;
  }

  /** Settles when the write is stored, or has failed for now. */
  add(write: Write): Promise<void> {
    const key = this.#options.keyOf(write);
    const waiting = this.#unsent.get(key);
    this.#unsent.delete(key);
    this.#unsent.set(key, waiting ? this.#options.join(waiting, write) : write);
    return this.flush();
  }

  async flush(): Promise<void> {
    if (this.#unsent.size > 0) this.#sending ??= this.#sendAll();
    if (this.#sending) await this.#withinGrace(this.#sending);
  }

  /** What a read of the same store gives, or `undefined` if it fails. */
  read<Value>(reading: Promise<Value>): Promise<Value | undefined> {
    return this.#withinGrace(reading.catch(() => this.#fail()));
  }

  /** Drops what is waiting. */
  clear(): void {
    this.#unsent.clear();
    this.#failing = false;
    this.#options.onSettled?.();
  }

  #withinGrace<Value>(answer: Promise<Value>): Promise<Value | undefined> {
    if (!this.#failing) return answer;
    return new Promise((resolve) => {
      const cancel = this.#options.timers.after(GRACE, () => resolve(undefined));
      answer.then(resolve).then(cancel);
    });
  }

  #fail(): undefined {
    this.#failing = true;
    this.#options.onSettled?.();
  }

  async #sendAll(): Promise<void> {
    this.#cancelRetry();
    try {
      // A map's iterator also visits the writes that are added while it runs.
      for (const [key, write] of this.#unsent) {
        await this.#options.send(write);
        if (this.#unsent.get(key) === write) this.#unsent.delete(key);
      }
      this.#failing = false;
    } catch {
      this.#failing = true;
      this.#cancelRetry = this.#options.timers.after(RETRY, () => this.flush());
    }
    this.#sending = undefined;
    this.#options.onSettled?.();
  }
}
