import { decoderFor } from '../../cards/reader/encoding.ts';
import { checkRecord } from '../../engine/record.ts';
import { type Backup, BackupError, type BackupSettings, LARGEST_BACKUP, readBackup } from '../backup.ts';
import { DECK_DRAFT } from '../deck-draft.ts';
import { isBackedUp } from '../document-kinds.ts';
import type { StoredDocument } from '../documents.ts';
import type { CheckedRound, Entry } from '../entry.ts';
import { type Merged, mergeRound } from '../merging.ts';
import { withDatabase } from './database.ts';
import { storeDocument } from './documents.ts';
import { readLedger } from './ledger.ts';
import type { StoredEntry } from './ledger-page.ts';
import { noteWorthKeeping } from './persistence.ts';
import { transactionOf } from './rounds.ts';
import { inSlices, type Progress } from './slices.ts';
import { type Database, rowOf, send, type WriteTransaction } from './stores.ts';
import { tellAllTabs } from './tabs.ts';

/** How many games went each way, how many documents changed, and the settings, which are not applied. */
export interface Imported extends Readonly<Record<Merged, number>> {
  readonly documents: number;
  readonly settings: BackupSettings;
}

/** Two decks cannot be merged, so one that is being entered on this device stays. */
async function storeDraft(transaction: WriteTransaction, draft: StoredDocument): Promise<void> {
  const own = await transaction.objectStore('documents').get([draft.kind, draft.id]);
  if (!DECK_DRAFT.parse(own?.value)?.value.text) await storeDocument(transaction, draft);
}

/** Any change that the player makes to a round moves its `shownAt`. A merge can add days or help without that. */
function isSameCopy(a: Entry, b: Entry): boolean {
  const marks = ({ shownAt, elapsed, status, origin, moves, helped, playedOn, notes }: Entry) =>
    JSON.stringify([shownAt, elapsed, status, origin, moves, helped, playedOn, notes]);
  return marks(a) === marks(b);
}

async function storeRounds(
  transaction: WriteTransaction,
  rounds: readonly CheckedRound[],
  ledger: Awaited<ReturnType<typeof readLedger>>,
) {
  const games = transaction.objectStore('games');
  // Another tab may have stored more since the ledger was read.
  const since = await games.getAll(IDBKeyRange.lowerBound(ledger.lastKey, true));
  const changed = new Set(since.map(({ record }) => checkRecord(record).id));
  const counts = { added: 0, advanced: 0, kept: 0 };
  const fresh: CheckedRound[] = [];
  const toMerge: CheckedRound[] = [];
  for (const round of rounds) {
    const { id } = round.entry;
    const here = ledger.entries.get(id);
    if (changed.has(id) || (here && !isSameCopy(here, round.entry))) toMerge.push(round);
    else if (here) counts.kept++;
    else fresh.push(round);
    changed.add(id);
  }
  // Most of a first import is new, and needs no reading. Its keys are consecutive, so only the last is waited for.
  const adding = fresh.map(({ record }) => games.add(rowOf(record)));
  adding.forEach(send);
  const firstKey = ((await adding.at(-1)) ?? 0) - fresh.length + 1;
  const added = fresh.map(({ entry }, i): Required<StoredEntry> => ({ ...entry, key: firstKey + i }));
  counts.added = added.length;
  for (const { record } of toMerge) counts[await mergeRound(transactionOf(transaction), record)]++;
  return { counts, added };
}

async function storeAside(transaction: WriteTransaction, values: readonly unknown[]): Promise<void> {
  const aside = transaction.objectStore('aside');
  const here = new Set((await aside.getAll()).map((value) => JSON.stringify(value)));
  for (const value of values) if (!here.has(JSON.stringify(value))) send(aside.add(value));
}

async function merge(database: Database, backup: Backup<CheckedRound>): Promise<Imported> {
  const rounds = backup.rounds.filter(({ record }) => rowOf(record).state !== 'untouched');
  const ledger = await readLedger(database);
  const transaction: WriteTransaction = database.transaction(['games', 'documents', 'aside'], 'readwrite', {
    durability: 'strict',
  });
  async function write() {
    let documents = 0;
    for (const document of backup.documents.filter(isBackedUp)) {
      if (document.kind === DECK_DRAFT.name) await storeDraft(transaction, document);
      else if (await storeDocument(transaction, document)) documents++;
    }
    await storeAside(transaction, backup.setAside);
    return { documents, ...(await storeRounds(transaction, rounds, ledger)) };
  }
  const [{ documents, counts, added }] = await Promise.all([write(), transaction.done]);
  await readLedger(database, added);
  return { ...counts, documents, settings: backup.settings };
}

/** Checks the whole file, then merges it with what is here, in one transaction. */
export async function importBackup(file: Blob, onProgress: Progress): Promise<Imported> {
  if (file.size > LARGEST_BACKUP) throw new BackupError({ kind: 'too-large' });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const backup = await inSlices(readBackup(decoderFor(bytes).decode(bytes)), onProgress);
  const imported = await withDatabase((database) => merge(database, backup));
  noteWorthKeeping();
  tellAllTabs('all');
  return imported;
}
