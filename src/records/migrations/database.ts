// What databases 1 and 2 held, and what their pages set down in localStorage when they closed.
import * as v from 'valibot';
import type { RoundRecord } from '../../engine/record.ts';
import type { Backup, BackupSettings } from '../backup.ts';
import type { StoredDocument } from '../documents.ts';
import type { CheckedRound } from '../entry.ts';
import { type MigratedRound, migrateContents, migrateRound } from './format-1.ts';

/** The values of the old stores. `places` and `marks` are the keys and the values of `current`. */
export interface Dump {
  readonly settings: BackupSettings;
  readonly rounds: readonly unknown[];
  readonly history: readonly unknown[];
  readonly places: readonly unknown[];
  readonly marks: readonly unknown[];
  readonly papers: readonly StoredDocument[];
  readonly aside: readonly unknown[];
}

const historyRow = v.object({ record: v.unknown() });
/** A round's key: its mode, game, deal, start and id. */
const markSchema = v.tuple([v.string(), v.string(), v.string(), v.number(), v.string()]);

/** A place ending in `last` marked the round that was on the table. */
function currentIds({ places, marks }: Dump): string[] {
  const marked = marks.flatMap((mark, i) => {
    if (!v.is(markSchema, mark)) return [];
    const [, , , startedAt, id] = mark;
    return { id, startedAt, wasOnTable: Number(String(places[i]).endsWith(',last')) };
  });
  return marked.sort((a, b) => a.wasOnTable - b.wasOnTable || a.startedAt - b.startedAt).map(({ id }) => id);
}

export function migrateDump(dump: Dump): Backup<CheckedRound> {
  const setAside = [...dump.aside];
  function migrate(stored: unknown, record: unknown): MigratedRound[] {
    try {
      return [migrateRound(record)];
    } catch {
      setAside.push(stored);
      return [];
    }
  }
  const recent = dump.rounds.flatMap((record) => migrate(record, record));
  const history = dump.history.flatMap((row) => migrate(row, v.is(historyRow, row) && row.record));
  const { settings, papers } = dump;
  return migrateContents({ settings, current: currentIds(dump), recent, history, papers, setAside });
}

const unsentSchema = v.array(
  v.object({
    record: v.looseObject({ id: v.string() }),
    result: v.optional(v.unknown()),
    claim: v.optional(v.string()),
  }),
);

/** The rounds in the writes that an old page could not finish. Throws if they are damaged. */
export function migrateUnsent(json: string, settings: BackupSettings): RoundRecord[] {
  const writes = v.parse(unsentSchema, JSON.parse(json));
  const { rounds } = migrateContents({
    settings,
    current: writes.filter(({ claim }) => claim).map(({ record }) => record.id),
    recent: writes.map(({ record }) => migrateRound(record)),
    history: writes.flatMap(({ result }) => (result ? migrateRound(result) : [])),
    papers: [],
    setAside: [],
  });
  return rounds.map(({ record }) => record);
}
