// One tab's dealings with the store. Play never depends on them: nothing here rejects, or keeps the table waiting long.
import type { GameId } from '../../games/list.ts';
import { makeRecord, parseRecord, type RoundRecord } from '../record.ts';
import type { Mode } from '../round.ts';
import { keyOf, type RoundKey, type Store, type Transaction } from './store.ts';
import type { Timers } from './timers.ts';
import { readRound, type Saved, type Write, write } from './writing.ts';

/** Milliseconds before a failed write is tried again, and for which a failing store is waited on. */
const RETRY = 3000;
const GRACE = 400;

interface Listener {
  /** The store may be ahead on the round. */
  takeUp(saved: Saved): void;
  /** Another tab has run the round's time on to here. */
  spend(elapsed: number): void;
}

export class Saves {
  readonly #store: Store;
  readonly #timers: Timers;
  readonly #report: (saved: boolean) => void;
  /** The latest write of each round that the store has yet to take, oldest first. */
  readonly #unsent = new Map<string, Write>();
  readonly #followers = new Map<string, Listener & { known: RoundRecord }>();
  #sending: Promise<void> | undefined;
  #failing = false;
  #cancelRetry = () => {};

  /** `report` hears whether each attempt to write worked. */
  constructor(store: Store, timers: Timers, report: (saved: boolean) => void = () => {}) {
    this.#store = store;
    this.#timers = timers;
    this.#report = report;
  }

  get unsent(): readonly Write[] {
    return [...this.#unsent.values()];
  }

  /** Until the returned function is called, the listener hears what other tabs do to this round. */
  follow(record: RoundRecord, listener: Listener): () => void {
    const follower = { ...listener, known: record };
    this.#followers.set(record.id, follower);
    return () => void (this.#followers.get(record.id) === follower && this.#followers.delete(record.id));
  }

  /** Settles when the write is stored, or has failed. One that failed is kept, and tried until it works. */
  async save(next: Write): Promise<void> {
    const { id } = next.record;
    const waiting = this.#unsent.get(id);
    const claim = waiting?.claim === 'moved' ? 'moved' : (next.claim ?? waiting?.claim);
    const known = waiting ? waiting.known : (this.#followers.get(id)?.known ?? next.known);
    // Writes go in the order of their claims, so that the last round played is the one marked.
    if (next.claim) this.#unsent.delete(id);
    this.#unsent.set(id, { ...waiting, ...next, known, claim, result: waiting?.result ?? next.result });
    await this.flush();
    const failed = this.#unsent.get(id);
    if (next.result && failed?.result) this.#unsent.set(id, { ...failed, seen: true });
  }

  flush(): Promise<unknown> {
    if (this.#unsent.size > 0) this.#sending ??= this.#send();
    return this.#soon(this.#sending ?? Promise.resolve());
  }

  /** Tells each follower what the store now holds, unless it has moves of its own still to send. */
  async catchUp(): Promise<void> {
    await this.flush();
    for (const [id, follower] of [...this.#followers]) {
      const { known } = follower;
      const saved = await this.#read((transaction) => readRound(transaction, keyOf(known)));
      // Meanwhile she may have moved, or turned to another round.
      if (!saved || this.#unsent.has(id) || follower.known !== known || this.#followers.get(id) !== follower) continue;
      follower.known = makeRecord(saved.round);
      follower.takeUp(saved);
      if (saved.round.elapsed !== known.elapsed) this.#followers.get(id)?.spend(saved.round.elapsed);
    }
  }

  /** The rounds still at the table, the last played first; or with a deal, then also the others at its link. */
  async rounds(mode: Mode, game: GameId, deal?: string): Promise<Saved[]> {
    await this.flush();
    const stored = await this.#read(async (transaction) => {
      const marks = await Promise.all([transaction.marked([mode, game, 'last']), transaction.marked([mode, game])]);
      const atLink = deal === undefined ? [] : await transaction.keysAt(mode, game, deal);
      const keys = [...marks, ...atLink.sort((a, b) => b[3] - a[3])].filter((key): key is RoundKey =>
        Array.isArray(key),
      );
      return Promise.all(
        [...new Map(keys.map((key) => [key[4], key])).values()].map((key) => readRound(transaction, key)),
      );
    });
    const unsent = this.unsent
      .filter(({ record, claim }) => record.mode === mode && record.game === game && (claim || record.deal === deal))
      .map(({ record, result }) => ({ round: parseRecord(record), decided: result !== undefined }));
    const saved = (stored ?? []).filter((one): one is Saved => one !== undefined);
    const decided = new Set(saved.filter((one) => one.decided).map(({ round }) => round.id));
    return [
      ...unsent.reverse().map((one) => (decided.has(one.round.id) ? { ...one, decided: true } : one)),
      ...saved.filter(({ round }) => !unsent.some((one) => one.round.id === round.id)),
    ];
  }

  #read<Value>(job: (transaction: Transaction) => Promise<Value>): Promise<Value | undefined> {
    return this.#soon(this.#store(job).catch(() => this.#fail()));
  }

  /** A store that has failed once is not waited on for long. */
  #soon<Value>(answer: Promise<Value>): Promise<Value | undefined> {
    if (!this.#failing) return answer;
    return new Promise((resolve) => {
      const cancel = this.#timers.after(GRACE, () => resolve(undefined));
      answer.then(resolve).then(cancel);
    });
  }

  #fail(): undefined {
    this.#failing = true;
    this.#report(false);
  }

  async #send(): Promise<void> {
    this.#cancelRetry();
    try {
      for (let next = this.unsent[0]; next; next = this.unsent[0]) await this.#sendOne(next);
      this.#failing = false;
      this.#report(true);
    } catch {
      this.#fail();
      this.#cancelRetry = this.#timers.after(RETRY, () => this.flush());
    }
    this.#sending = undefined;
  }

  async #sendOne(sent: Write): Promise<void> {
    const { id } = sent.record;
    const { stored, ahead } = await this.#store((transaction) => write(transaction, sent), sent.result !== undefined);
    const later = this.#unsent.get(id);
    const follower = this.#followers.get(id);
    const result = later?.result === sent.result ? undefined : later?.result;
    if (follower) follower.known = ahead ? stored : sent.record;
    // Moves made on top of ones that were turned away go with them, but an ending that was seen still counts.
    if (later?.record === sent.record && later.seen === sent.seen) this.#unsent.delete(id);
    else if (!ahead && later) this.#unsent.set(id, { ...later, known: sent.record, result });
    else if (later?.seen) this.#unsent.set(id, { record: stored, known: stored, result: later.result, seen: true });
    else this.#unsent.delete(id);
    if (ahead) follower?.takeUp(later?.seen ? { ...ahead, decided: true } : ahead);
    else if (stored.elapsed > sent.record.elapsed) follower?.spend(stored.elapsed);
  }
}
