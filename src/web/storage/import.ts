import { decoderFor } from '../../cards/notation/encoding.ts';
import { type Backup, BackupError, LARGEST_BACKUP, parseBackedUp, parseBackup } from '../../session/backup.ts';
import type { Entry } from '../../session/entry.ts';
import { makeRecord, type RoundRecord } from '../../session/record.ts';
import { importSettings } from '../page/settings.ts';
import { type Database, keyOf, withDatabase } from './database.ts';
import { readLedger, updateLedger } from './ledger.ts';
import { recentRounds } from './recent.ts';
import { brief } from './scoring.ts';
import { inSlices, type Progress } from './slices.ts';

interface Checked {
  readonly record: RoundRecord;
  readonly entry: Entry;
}

const isResult = ({ outcome }: Entry) => outcome !== 'playing';

async function check(backup: Backup, onProgress: Progress) {
  const games: Checked[] = [];
  await inSlices([...backup.rounds, ...backup.history], onProgress, (value, place) => {
    const round = parseBackedUp(value, place + 1);
    games.push({ record: makeRecord(round), entry: brief(round) });
  });
  return { rounds: games.slice(0, backup.rounds.length), history: games.slice(backup.rounds.length) };
}

/** What the history lacks: rounds it has never seen, and results of rounds it knows only as unfinished. */
function missingFrom(stored: readonly Entry[], games: readonly Checked[]): Checked[] {
  const finished = new Map(stored.map(({ id }) => [id, false]));
  for (const entry of stored) if (isResult(entry)) finished.set(entry.id, true);
  const missing = new Map<string, Checked>();
  for (const game of games) {
    const { id } = game.entry;
    if (game.record.moves === '' || finished.get(id) || (finished.has(id) && !isResult(game.entry))) continue;
    finished.set(id, isResult(game.entry));
    missing.set(id, game);
  }
  return [...missing.values()];
}

async function merge(database: Database, backup: Backup, onProgress: Progress): Promise<number> {
  const games = await check(backup, onProgress);
  const recent = await recentRounds(database);
  const stored = await readLedger(database);
  const aside = await database.getAll('aside');
  const history = missingFrom(stored, games.history);
  const here = new Set(recent.map(({ round }) => round.id));
  const rounds = games.rounds.map(({ record }) => record).filter(({ id }) => !here.has(id));
  // A game in progress here keeps its place at the table.
  const busy = recent.filter(({ current, unfinished }) => current && unfinished).map(({ key }) => key);
  const current = rounds.filter(
    ({ id, mode, game }) => backup.current.includes(id) && !busy.some((key) => key[0] === mode && key[1] === game),
  );
  const alreadyAside = new Set(aside.map((value) => JSON.stringify(value)));

  const transaction = database.transaction(['rounds', 'current', 'history', 'aside'], 'readwrite', {
    durability: 'strict',
  });
  await Promise.all([
    transaction.done,
    ...history.map(({ record, entry }) =>
      transaction.objectStore('history').add(isResult(entry) ? { resultOf: record.id, record } : { record }),
    ),
    ...rounds.map((record) => transaction.objectStore('rounds').put(record, keyOf(record))),
    ...current.map((record) => transaction.objectStore('current').put(keyOf(record), [record.mode, record.game])),
    ...backup.setAside
      .filter((value) => !alreadyAside.has(JSON.stringify(value)))
      .map((value) => transaction.objectStore('aside').add(value)),
  ]);
  await updateLedger(database, new Map(history.map(({ entry }) => [entry.id, entry])));

  const added = new Set(history.map(({ record }) => record.id));
  const seen = new Set(stored.map(({ id }) => id));
  for (const { id, moves } of rounds) if (moves !== '' && !seen.has(id)) added.add(id);
  return added.size;
}

/** Checks the whole file, then adds what is new in one transaction. Returns how many games were added. */
export async function importBackup(file: Blob, onProgress: Progress): Promise<number> {
  if (file.size > LARGEST_BACKUP) throw new BackupError({ kind: 'too-large' });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const backup = parseBackup(decoderFor(bytes).decode(bytes));
  const added = await withDatabase((database) => merge(database, backup, onProgress));
  importSettings(backup.settings);
  return added;
}
