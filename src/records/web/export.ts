import type { RoundRecord } from '../../engine/record.ts';
import { type BackupSettings, makeBackup } from '../backup.ts';
import { isBackedUp, mergeDocuments, parseDocument } from '../document-kinds.ts';
import type { StoredDocument } from '../documents.ts';
import { checkRound } from '../entry.ts';
import { rowsOf } from '../spreadsheet.ts';
import { localCsv } from './csv.ts';
import { withDatabase } from './database.ts';
import { documentQueue } from './documents.ts';
import { raise } from './notices.ts';
import { loadPlayed } from './played.ts';
import { saves } from './saves.ts';
import { inSlices, type Progress } from './slices.ts';
import { type RoundRow, rowOf } from './stores.ts';

export interface Exported {
  /** The text of each file: one, unless the history is very long. */
  readonly files: readonly string[];
  /** The browser would not open what is stored, so the files hold only what this page has played. */
  readonly partial: boolean;
}

function readStored() {
  return withDatabase((database) =>
    Promise.all([database.getAll('games'), database.getAll('documents'), database.getAll('aside')]),
  );
}

/** One damaged game would have the whole file refused on the day that it is needed. */
function* checkRows(rows: readonly RoundRow[], damaged: unknown[]): Generator<number, RoundRecord[]> {
  const records: RoundRecord[] = [];
  for (const [i, { record }] of rows.entries()) {
    try {
      records.push(checkRound(record).record);
    } catch {
      damaged.push(record);
    }
    yield i / rows.length;
  }
  return records;
}

function joinDocuments(all: readonly StoredDocument[], damaged: unknown[]): StoredDocument[] {
  const byKey = new Map<string, StoredDocument>();
  for (const found of all.filter(isBackedUp)) {
    const [key, document] = [`${found.kind} ${found.id}`, parseDocument(found)];
    if (document) byKey.set(key, mergeDocuments(byKey.get(key), document));
    else damaged.push(found);
  }
  return [...byKey.values()];
}

/** A backup of what is stored, and of what could not be stored yet. */
export async function exportBackup(settings: BackupSettings, onProgress: Progress): Promise<Exported> {
  await documentQueue.flush();
  // In this order, a write that goes through meanwhile is seen twice, and never missed.
  const unsentDocuments = documentQueue.unsent;
  const unsentRounds = await saves.unsentAsStored();
  const stored = await readStored().catch(() => undefined);
  const [rows = [], documents = [], aside = []] = stored ?? [];

  const damaged: unknown[] = [];
  const records = await inSlices(checkRows(rows, damaged), onProgress);
  const rounds = [...new Map([...records, ...unsentRounds].map((record) => [record.id, record])).values()]
    .filter((record) => rowOf(record).state !== 'untouched')
    .sort((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id));
  const contents = { settings, rounds, documents: joinDocuments([...documents, ...unsentDocuments], damaged) };
  if (damaged.length > 0) raise('set-aside');
  return { files: makeBackup({ ...contents, setAside: [...aside, ...damaged] }), partial: !stored };
}

export async function exportSpreadsheet(): Promise<string> {
  return `\ufeff${localCsv(rowsOf((await loadPlayed()).history))}`;
}
