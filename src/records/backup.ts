// The backup file, described in docs/formats.md.
import * as v from 'valibot';
import { InputError } from '../cards/input-error.ts';
import { isInProgress, type RoundRecord } from '../engine/record.ts';
import { SaveError } from '../engine/save-problem.ts';
import { parseDocument } from './document-kinds.ts';
import type { StoredDocument } from './documents.ts';
import { type CheckedRound, checkRound } from './entry.ts';
import { migrateContents, migrateRound, oldBackupSchema } from './migrations/format-1.ts';

export const LARGEST_BACKUP: number = 64 * 2 ** 20;

export type BackupSettings = Readonly<Record<string, string | number | boolean>>;

/** All that a device has. */
export interface Backup<Round = RoundRecord> {
  readonly settings: BackupSettings;
  readonly rounds: readonly Round[];
  readonly documents: readonly StoredDocument[];
  /** Stored values that could not be read, as they were found. */
  readonly setAside: readonly unknown[];
}

export type BackupProblem =
  | { readonly kind: 'not-a-backup' | 'cut-short' | 'too-large' | 'newer' }
  | { readonly kind: 'damaged-backup'; readonly field: string }
  /** `place` counts from 1, through the rounds and then the history. */
  | { readonly kind: 'damaged-game'; readonly place: number };

export class BackupError extends InputError<BackupProblem> {}

const KIND = 'clock-solitaire backup';
const FORMAT = 2;

const list = v.array(v.unknown());
const schema = v.object({
  format: v.picklist([1, FORMAT]),
  settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  rounds: list,
  setAside: list,
  papers: v.optional(v.array(v.object({ kind: v.string(), id: v.string(), value: v.unknown() })), []),
  history: list,
});

/** UTF-8 takes at most three bytes for a character. */
const mostBytes = (text: string) => (/[^\n -~]/.test(text) ? 3 : 1) * text.length;

function makeFile({ settings, rounds, documents, setAside }: Backup, history: readonly string[]): string {
  const head = JSON.stringify({ kind: KIND, format: FORMAT, settings, rounds, setAside, papers: documents });
  return `${head.slice(0, -1)},"history":[\n${history.join(',\n')}\n]}\n`;
}

/** One JSON file, a game to a line; or several, each whole in itself, if one would be too large to import. */
export function makeBackup(backup: Backup, largest: number = LARGEST_BACKUP): readonly string[] {
  const files: string[] = [];
  let head: Backup = { ...backup, rounds: backup.rounds.filter(isInProgress) };
  let lines: string[] = [];
  let size = mostBytes(makeFile(head, lines));
  for (const record of backup.rounds) {
    if (isInProgress(record)) continue;
    const line = JSON.stringify(record);
    if (size + mostBytes(line) + 2 > largest) {
      files.push(makeFile(head, lines));
      head = { settings: {}, rounds: [], documents: [], setAside: [] };
      lines = [];
      size = mostBytes(makeFile(head, lines));
    }
    lines.push(line);
    size += mostBytes(line) + 2;
  }
  return [...files, makeFile(head, lines)];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new BackupError({ kind: text.includes(KIND) ? 'cut-short' : 'not-a-backup' });
  }
}

function checkFields<Schema extends v.GenericSchema>(fields: Schema, value: unknown): v.InferOutput<Schema> {
  const read = v.safeParse(fields, value, { abortEarly: true });
  if (read.success) return read.output;
  throw new BackupError({ kind: 'damaged-backup', field: String(read.issues[0].path?.[0].key) });
}

function* checkEach<Round>(values: readonly unknown[], check: (value: unknown) => Round) {
  const rounds: Round[] = [];
  for (const value of values) {
    try {
      rounds.push(check(value));
    } catch (error) {
      const newer = error instanceof SaveError && error.problem.kind === 'newer';
      throw new BackupError(newer ? { kind: 'newer' } : { kind: 'damaged-game', place: rounds.length + 1 });
    }
    yield rounds.length / values.length;
  }
  return rounds;
}

function checkDocument(stored: StoredDocument): StoredDocument {
  const document = parseDocument(stored);
  if (!document) throw new BackupError({ kind: 'damaged-backup', field: 'papers' });
  return document;
}

/**
 * Reads a backup of any format into today's shape, or throws a `BackupError`. Every game is replayed, which takes
 * a while, so it yields the share that is done.
 */
export function* readBackup(text: string): Generator<number, Backup<CheckedRound>> {
  const value = parseJson(text);
  if (!v.is(v.object({ kind: v.literal(KIND), format: v.optional(v.unknown()) }), value))
    throw new BackupError({ kind: 'not-a-backup' });
  if (typeof value.format === 'number' && value.format > FORMAT) throw new BackupError({ kind: 'newer' });
  const { format, settings, rounds, history, papers, setAside } = checkFields(schema, value);
  if (format === FORMAT) {
    const documents = papers.map(checkDocument);
    return { settings, documents, setAside, rounds: yield* checkEach([...rounds, ...history], checkRound) };
  }
  const { current } = checkFields(oldBackupSchema, value);
  const migrated = yield* checkEach([...rounds, ...history], migrateRound);
  const [recent, past] = [migrated.slice(0, rounds.length), migrated.slice(rounds.length)];
  // It lists the latest round first.
  return migrateContents({ settings, current: current.toReversed(), recent, history: past, papers, setAside });
}
