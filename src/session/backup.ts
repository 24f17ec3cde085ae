// The backup file, described in docs/formats.md.
import * as v from 'valibot';
import { InputError } from '../cards/input-error.ts';
import { FORMAT, parseRecord } from './record.ts';
import type { Round } from './round.ts';
import { SaveError } from './save-problem.ts';

export const LARGEST_BACKUP: number = 64 * 2 ** 20;

/** Something kept besides games. Of two copies, an import takes the one changed last. */
export interface Paper {
  readonly kind: string;
  readonly id: string;
  readonly changedAt: number;
  readonly value: unknown;
}

/** Its records are `unknown` until `parseBackedUp` has replayed them. */
export interface Backup {
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** The ids of the rounds that were at the table. */
  readonly current: readonly string[];
  readonly rounds: readonly unknown[];
  readonly setAside: readonly unknown[];
  readonly papers: readonly Paper[];
  readonly history: readonly unknown[];
}

export type BackupProblem =
  | { readonly kind: 'not-a-backup' | 'cut-short' | 'too-large' | 'newer' }
  | { readonly kind: 'damaged-backup'; readonly field: string }
  /** `place` counts from 1, through the rounds and then the history. */
  | { readonly kind: 'damaged-game'; readonly place: number };

export class BackupError extends InputError<BackupProblem> {}

const KIND = 'clock-solitaire backup';
const list = v.array(v.unknown());
const schema = v.object({
  format: v.literal(FORMAT),
  settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  current: v.array(v.string()),
  rounds: list,
  setAside: list,
  papers: v.optional(
    v.array(v.object({ kind: v.string(), id: v.string(), changedAt: v.number(), value: v.unknown() })),
    [],
  ),
  history: list,
});

/** One JSON file, a game to a line; or several, each whole in itself, if one would be too large to import. */
export function makeBackup({ history, ...rest }: Backup, largest: number = LARGEST_BACKUP): readonly string[] {
  const file = (head: object, lines: readonly string[]) =>
    `${JSON.stringify({ kind: KIND, format: FORMAT, ...head }).slice(0, -1)},"history":[\n${lines.join(',\n')}\n]}\n`;
  // UTF-8 takes at most three bytes for a character.
  const bytes = (text: string) => (/[^\n -~]/.test(text) ? 3 : 1) * text.length;
  const files: string[] = [];
  let head = rest;
  let lines: string[] = [];
  let size = bytes(file(head, lines));
  for (const record of history) {
    const line = JSON.stringify(record);
    if (size + bytes(line) + 2 > largest) {
      files.push(file(head, lines));
      head = { settings: {}, current: [], rounds: [], setAside: [], papers: [] };
      lines = [];
      size = bytes(file(head, lines));
    }
    lines.push(line);
    size += bytes(line) + 2;
  }
  return [...files, file(head, lines)];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new BackupError({ kind: text.includes(KIND) ? 'cut-short' : 'not-a-backup' });
  }
}

export function parseBackup(text: string): Backup {
  const value = parseJson(text);
  if (!v.is(v.object({ kind: v.literal(KIND), format: v.optional(v.unknown()) }), value))
    throw new BackupError({ kind: 'not-a-backup' });
  if (typeof value.format === 'number' && value.format > FORMAT) throw new BackupError({ kind: 'newer' });
  const read = v.safeParse(schema, value, { abortEarly: true });
  if (!read.success) throw new BackupError({ kind: 'damaged-backup', field: String(read.issues[0].path?.[0].key) });
  const { format: _, ...backup } = read.output;
  return backup;
}

/** Replays one game of a backup. */
export function parseBackedUp(record: unknown, place: number): Round {
  try {
    return parseRecord(record);
  } catch (error) {
    const newer = error instanceof SaveError && error.problem.kind === 'newer';
    throw new BackupError(newer ? { kind: 'newer' } : { kind: 'damaged-game', place });
  }
}
