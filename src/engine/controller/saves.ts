// One tab's dealings with the store. Play never depends on them: nothing here rejects, or keeps the table waiting long.
import type { GameDefinition } from '../game.ts';
import { mergeWrite } from '../merge.ts';
import { isInProgress, type RoundRecord, roundOf } from '../record.ts';
import { hasEnded, type Mode, type Round } from '../round.ts';
import { isOfDeal, type Store, type Transaction } from './store.ts';
import type { Timers } from './timers.ts';
import { WriteQueue } from './write-queue.ts';

interface Follower {
  readonly record: RoundRecord;
  hear(stored: RoundRecord): void;
}

const lastShownFirst = (a: RoundRecord, b: RoundRecord) => b.shownAt - a.shownAt || b.id.localeCompare(a.id);

export class Saves {
  readonly queue: WriteQueue<RoundRecord>;
  readonly #store: Store;
  readonly #timers: Timers;
  readonly #followers = new Set<Follower>();
  #lastShownAt = 0;
  #ready: Promise<unknown> = Promise.resolve();

  /** `onSettled` is called when all is stored, and after each failure. */
  constructor(store: Store, timers: Timers, onSettled: () => void = () => {}) {
    this.#store = store;
    this.#timers = timers;
    this.queue = new WriteQueue({
      send: (record) => this.#send(record),
      keyOf: ({ id }) => id,
      join: (earlier, later) => mergeWrite(later, [earlier]),
      timers,
      onSettled,
    });
  }

  /** The time now, or just after the latest `shownAt` that is known, if the clock is behind that. */
  nextShownAt(): number {
    this.#lastShownAt = Math.max(Math.round(this.#timers.date()), this.#lastShownAt + 1);
    return this.#lastShownAt;
  }

  /** Settles when the record is stored, or has failed for now. One that failed is tried until it works. */
  save(record: RoundRecord): Promise<void> {
    return this.queue.add(record);
  }

  /** Holds back every read until a job that adds to the queue is done. */
  waitFor(job: Promise<unknown>): void {
    this.#ready = job.catch(() => {});
  }

  /** Settles when all is stored, or has failed for now. */
  async flush(): Promise<void> {
    await this.#ready;
    await this.queue.flush();
  }

  /** The rounds that could not be stored yet, as they will be once they are. */
  async unsentAsStored(): Promise<RoundRecord[]> {
    await this.flush();
    const { unsent } = this.queue;
    if (unsent.length === 0) return [];
    const stored = await this.#read(async (transaction) =>
      (await Promise.all(unsent.map((record) => transaction.roundsOf(record)))).flat(),
    );
    return this.#withUnsent(stored).filter(({ id }) => unsent.some((record) => record.id === id));
  }

  /** Until the returned function is called, `hear` is told what the store holds of this round. */
  follow(record: RoundRecord, hear: Follower['hear']): () => void {
    const follower = { record, hear };
    this.#followers.add(follower);
    return () => void this.#followers.delete(follower);
  }

  /** Reads what other tabs, or an import, have stored. */
  async catchUp(): Promise<void> {
    await this.inProgress();
    for (const { record } of [...this.#followers]) {
      const rounds = await this.#read((transaction) => transaction.roundsOf(record));
      for (const stored of rounds) this.#tellFollowers(stored);
    }
  }

  /** The rounds in progress in every game and mode, the last on the table first. */
  async inProgress(): Promise<RoundRecord[]> {
    const stored = await this.#read((transaction) => transaction.inProgress());
    return this.#withUnsent(stored).filter(isInProgress);
  }

  /** A game's rounds in progress, and every round of the deal if one is named. The last on the table comes first. */
  async rounds(mode: Mode, game: GameDefinition, deal?: string): Promise<Round[]> {
    const key = deal === undefined ? undefined : { mode, game: game.id, deal };
    const stored = await this.#read(async (transaction) => {
      const lists = await Promise.all([transaction.inProgress(), key ? transaction.roundsOf(key) : []]);
      return lists.flat();
    });
    const wanted = (record: RoundRecord) =>
      record.mode === mode && record.game === game.id && (isInProgress(record) || (key && isOfDeal(record, key)));
    return this.#withUnsent(stored)
      .filter(wanted)
      .flatMap((record) => this.#replay(record, game) ?? []);
  }

  #replay(record: RoundRecord, game: GameDefinition): Round | undefined {
    try {
      return roundOf(record, { [game.id]: game });
    } catch {
      this.#setAside(record);
      return undefined;
    }
  }

  #setAside(record: RoundRecord): void {
    this.queue.read(
      this.#store((transaction) => transaction.roundsOf(record).then(() => transaction.setAside(record))),
    );
  }

  async #read(job: (transaction: Transaction) => Promise<RoundRecord[]>): Promise<RoundRecord[]> {
    await this.flush();
    const records = (await this.queue.read(this.#store(job))) ?? [];
    for (const { shownAt } of records) this.#lastShownAt = Math.max(this.#lastShownAt, shownAt);
    return records;
  }

  #withUnsent(stored: readonly RoundRecord[]): RoundRecord[] {
    const byId = new Map(stored.map((record) => [record.id, record]));
    for (const record of this.queue.unsent) {
      const ofDeal = [...byId.values()].filter((other) => isOfDeal(other, record));
      byId.set(record.id, mergeWrite(record, ofDeal));
    }
    return [...byId.values()].sort(lastShownFirst);
  }

  async #send(record: RoundRecord): Promise<void> {
    const write = async (transaction: Transaction) => {
      const merged = mergeWrite(record, await transaction.roundsOf(record));
      transaction.put(merged);
      return merged;
    };
    this.#tellFollowers(await this.#store(write, hasEnded(record)));
  }

  #tellFollowers(stored: RoundRecord): void {
    this.#lastShownAt = Math.max(this.#lastShownAt, stored.shownAt);
    for (const { record, hear } of [...this.#followers]) if (record.id === stored.id) hear(stored);
  }
}
