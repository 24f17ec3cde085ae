import { decoderFor } from '../../cards/notation/encoding.ts';
import { type Backup, BackupError, LARGEST_BACKUP, parseBackedUp, parseBackup } from '../../session/backup.ts';
import { type Entry, entryOf } from '../../session/entry.ts';
import { type Merged, mergeRound } from '../../session/merging.ts';
import { makeRecord, type RoundRecord } from '../../session/record.ts';
import { type Database, withDatabase } from './database.ts';
import { readLedger, updateLedger } from './ledger.ts';
import { recentRounds } from './recent.ts';
import { transactionOf } from './rounds.ts';
import { inSlices, type Progress } from './slices.ts';

/** How many games went each way, how many papers were new or later, and the settings, which are not applied. */
export interface Imported extends Readonly<Record<Merged, number>> {
  readonly papers: number;
  readonly settings: Backup['settings'];
}

interface Checked {
  readonly record: RoundRecord;
  readonly entry: Entry;
}

const isResult = ({ outcome }: Entry) => outcome !== 'playing';

async function check(backup: Backup, onProgress: Progress) {
  const games: Checked[] = [];
  await inSlices([...backup.rounds, ...backup.history], onProgress, (value, place) => {
    const round = parseBackedUp(value, place + 1);
    games.push({ record: makeRecord(round), entry: entryOf(round) });
  });
  return { rounds: games.slice(0, backup.rounds.length), history: games.slice(backup.rounds.length) };
}

/** One entry for each round: its result, or else the furthest that it got. */
function furthest<Item>(items: readonly Item[], entry: (item: Item) => Entry): Map<string, Item> {
  const best = new Map<string, Item>();
  for (const item of items) {
    const rival = best.get(entry(item).id);
    if (!rival || isBeyond(entry(item), entry(rival))) best.set(entry(item).id, item);
  }
  return best;
}

function isBeyond(a: Entry, b: Entry): boolean {
  return !isResult(b) && (isResult(a) || a.moves > b.moves);
}

async function merge(database: Database, backup: Backup, onProgress: Progress): Promise<Imported> {
  const games = await check(backup, onProgress);
  const recent = new Set((await recentRounds(database)).map(({ round }) => round.id));
  const stored = furthest(await readLedger(database), (entry) => entry);
  const aside = new Set((await database.getAll('aside')).map((value) => JSON.stringify(value)));
  const history = furthest(games.history, ({ entry }) => entry);
  // A game that is long over there may still be at the table here.
  const rounds = new Map(
    [...[...history.values()].filter(({ entry }) => recent.has(entry.id)), ...games.rounds].map(({ record }) => [
      record.id,
      record,
    ]),
  );
  const fates = new Map<string, Merged>();
  const written = new Map<string, Entry>();
  let papers = 0;

  const raw = database.transaction(['rounds', 'current', 'history', 'aside', 'papers'], 'readwrite', {
    durability: 'strict',
  });
  async function write(): Promise<void> {
    for (const [id, record] of rounds) {
      const ending = history.get(id)?.entry;
      const copy = { record, decided: ending !== undefined && isResult(ending), current: backup.current.includes(id) };
      const fate = await mergeRound(transactionOf(raw), copy);
      if (record.moves !== '') fates.set(id, fate === 'added' && stored.has(id) ? 'kept' : fate);
    }
    for (const paper of backup.papers) {
      const here = await raw.objectStore('papers').get([paper.kind, paper.id]);
      if (here && here.changedAt >= paper.changedAt) continue;
      await raw.objectStore('papers').put(paper);
      papers++;
    }
    const requests = backup.setAside
      .filter((value) => !aside.has(JSON.stringify(value)))
      .map((value) => raw.objectStore('aside').add(value));
    for (const [id, { record, entry }] of history) {
      const here = stored.get(id);
      const wanted = record.moves !== '' && (!here || isBeyond(entry, here)) && (isResult(entry) || !rounds.has(id));
      if (wanted) fates.set(id, here || recent.has(id) ? 'advanced' : 'added');
      else if (!fates.has(id)) fates.set(id, 'kept');
      if (!wanted) continue;
      written.set(id, entry);
      requests.push(raw.objectStore('history').add(isResult(entry) ? { resultOf: id, record } : { record }));
    }
    await Promise.all(requests);
  }
  await Promise.all([write(), raw.done]);
  await updateLedger(database, written);

  const counts = { added: 0, advanced: 0, kept: 0 };
  for (const fate of fates.values()) counts[fate]++;
  return { ...counts, papers, settings: backup.settings };
}

/** Checks the whole file, then takes what is new or further on, in one transaction. */
export async function importBackup(file: Blob, onProgress: Progress): Promise<Imported> {
  if (file.size > LARGEST_BACKUP) throw new BackupError({ kind: 'too-large' });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const backup = parseBackup(decoderFor(bytes).decode(bytes));
  return withDatabase((database) => merge(database, backup, onProgress));
}
