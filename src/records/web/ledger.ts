// Replaying 100,000 games takes many seconds, so each is replayed once and its entry kept in the ledger.
import { checkRound, type Entry } from '../entry.ts';
import { makePage, parsePage, type StoredEntry } from './ledger-page.ts';
import { setRowAside } from './rounds.ts';
import type { Database, RoundRow, WriteTransaction } from './stores.ts';
import { onStoreChange } from './tabs.ts';

const PAGE = 250;

/** What a page of the app has read of the games, so that it need only ask for the later keys. */
class Ledger {
  /** By id. A later key replaces an earlier one. */
  readonly entries: Map<string, Required<StoredEntry>> = new Map();
  readonly #database: Database;
  #lastKey = 0;
  /** The last key of the stored pages, and the entries after it. */
  #pagedTo = 0;
  #unpaged: Required<StoredEntry>[] = [];
  #turn: Promise<unknown>;

  constructor(database: Database) {
    this.#database = database;
    this.#turn = this.#readPages();
  }

  get lastKey(): number {
    return this.#lastKey;
  }

  /** Updates take turns, since each begins where the last one stopped. */
  update(added?: readonly Required<StoredEntry>[]): Promise<void> {
    const readOn = () => this.#readOn(added);
    const done = this.#turn.then(readOn, readOn);
    this.#turn = done;
    return done;
  }

  async #readPages(): Promise<void> {
    const { store } = this.#database.transaction('ledger');
    const [keys, pages] = await Promise.all([store.getAllKeys(), store.getAll()]);
    try {
      for (const [i, value] of pages.entries()) {
        const { after, entries } = parsePage(value);
        if (after > this.#pagedTo) throw new RangeError('A page of the ledger is missing');
        for (const entry of entries) this.#add(entry);
        this.#lastKey = this.#pagedTo = keys[i] ?? 0;
      }
    } catch {
      // The rest is made again from the games.
      await this.#database.delete('ledger', IDBKeyRange.lowerBound(this.#pagedTo, true));
    }
  }

  /** Two tabs can write pages that overlap. */
  #add(entry: Required<StoredEntry>): void {
    if (entry.key > this.#lastKey) this.entries.set(entry.id, entry);
  }

  /** `added` were stored in one transaction, and so have consecutive keys. */
  async #readOn(added: readonly Required<StoredEntry>[] = []): Promise<void> {
    const firstAdded = added[0]?.key;
    if (firstAdded !== undefined && firstAdded > this.#lastKey) {
      await this.#readRows(firstAdded);
      for (const entry of added) if (this.#take(entry)) await this.#writePage();
    }
    await this.#readRows(Infinity);
  }

  async #readRows(before: number): Promise<void> {
    while (this.#lastKey + 1 < before) {
      const rows = await this.#database.getAll('games', IDBKeyRange.bound(this.#lastKey, before, true, true), PAGE);
      for (const row of rows) {
        const entry = this.#entryOf(row);
        if (entry && this.#take({ ...entry, key: row.key ?? 0 })) await this.#writePage();
        this.#lastKey = row.key ?? 0;
      }
      if (rows.length < PAGE) return;
    }
  }

  #entryOf(row: RoundRow): Entry | undefined {
    try {
      return checkRound(row.record).entry;
    } catch {
      const transaction: WriteTransaction = this.#database.transaction(['games', 'aside'], 'readwrite');
      setRowAside(transaction, row);
      // On a full disk it stays where it is.
      transaction.done.catch(() => {});
      return undefined;
    }
  }

  /** Says whether a page is now full. */
  #take(entry: Required<StoredEntry>): boolean {
    this.#add(entry);
    this.#lastKey = entry.key;
    return this.#unpaged.push(entry) % PAGE === 0;
  }

  async #writePage(): Promise<void> {
    try {
      await this.#database.put('ledger', makePage(this.#pagedTo, this.#unpaged), this.#lastKey);
      this.#pagedTo = this.#lastKey;
      this.#unpaged = [];
    } catch {
      // The disk is full. These entries go into the next page that can be written.
    }
  }
}

let ledgers = new WeakMap<Database, Ledger>();

onStoreChange((change) => {
  if (change === 'erased') ledgers = new WeakMap();
});

/** An entry for every stored round. `added` spares replaying the rounds that have only just been checked and stored. */
export async function readLedger(
  database: Database,
  added?: readonly Required<StoredEntry>[],
): Promise<Pick<Ledger, 'entries' | 'lastKey'>> {
  const ledger = ledgers.get(database) ?? new Ledger(database);
  ledgers.set(database, ledger);
  await ledger.update(added);
  return ledger;
}
