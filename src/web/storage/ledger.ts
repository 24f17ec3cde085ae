// Replaying 100,000 records takes many seconds, so each is replayed once and its entry kept in the ledger.
import type { Entry } from '../../session/entry.ts';
import { entryOf } from '../../session/entry.ts';
import { parseRecord } from '../../session/record.ts';
import { type Database, recordIn, setAside } from './database.ts';
import { makePage, parsePage, type StoredEntry } from './ledger-page.ts';

const PAGE = 250;

const after = (key: number) => IDBKeyRange.lowerBound(key, true);

/**
 * The entries of the next page of the history. It reads and writes in one transaction, so tabs cannot leave a gap.
 * Once a page could not be written, `unwritten` is its last key, and later pages are only read.
 */
async function turnPage(database: Database, known?: ReadonlyMap<string, Entry>, unwritten?: number) {
  const writes = unwritten === undefined;
  const transaction = database.transaction(['history', 'ledger'], writes ? 'readwrite' : 'readonly');
  const written = transaction.done.then(
    () => writes,
    () => false,
  );
  const ledger = transaction.objectStore('ledger');
  const history = transaction.objectStore('history');
  const range = after(unwritten ?? (await ledger.openKeyCursor(null, 'prev'))?.key ?? 0);
  const [keys, values] = await Promise.all([history.getAllKeys(range, PAGE), history.getAll(range, PAGE)]);
  const entries: Required<StoredEntry>[] = [];
  const damaged: number[] = [];
  for (const [i, key] of keys.entries()) {
    try {
      const record = recordIn(values[i]);
      entries.push({ ...(known?.get(record.id) ?? entryOf(parseRecord(record))), key });
    } catch {
      damaged.push(key);
    }
  }
  const last = keys.at(-1);
  if (writes && last !== undefined) ledger.put?.(makePage(entries), last).catch(() => {});
  for (const key of damaged) await setAside(database, 'history', key);
  return { entries, last, written: await written };
}

/**
 * Brings the ledger up to date, and returns the entries that a full disk kept out of it.
 * `known` holds entries, by id, for records that have only just been replayed.
 */
export async function updateLedger(database: Database, known?: ReadonlyMap<string, Entry>): Promise<StoredEntry[]> {
  const keptOut: StoredEntry[] = [];
  for (let unwritten: number | undefined; ; ) {
    const { entries, last, written } = await turnPage(database, known, unwritten);
    if (last === undefined) return keptOut;
    if (written) continue;
    keptOut.push(...entries);
    unwritten = last;
  }
}

/** An entry for each record of the history, in the order they were written. */
export async function readLedger(database: Database): Promise<StoredEntry[]> {
  const read = async () => {
    const keptOut = await updateLedger(database);
    return ([] as StoredEntry[]).concat(...(await database.getAll('ledger')).map(parsePage), keptOut);
  };
  return read().catch(() => database.clear('ledger').then(read));
}
