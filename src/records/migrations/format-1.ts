// From format 1, which backups 1 and databases 1 and 2 hold, to today's. No other code knows the old shapes.
import * as v from 'valibot';
import { calendarDate } from '../../cards/deal.ts';
import { makeZonedDate } from '../../engine/dates.ts';
import { mergeRecords } from '../../engine/merge.ts';
import { makeRecord, type RoundRecord } from '../../engine/record.ts';
import { hasEnded, MODES, type Notes, ORIGINS, type Origin, type Round } from '../../engine/round.ts';
import { checkFields, label, parseSave, wholeNumber } from '../../engine/save.ts';
import { movesPlayed, outcomeOf, type Session } from '../../engine/session.ts';
import { GAMES } from '../../games/index.ts';
import type { Backup, BackupSettings } from '../backup.ts';
import { dateFrom, dateOfDeal } from '../daily.ts';
import type { StoredDocument } from '../documents.ts';
import { type CheckedRound, checkRound, entryOf } from '../entry.ts';
import { migrateLearn } from './children.ts';
import { migrateClass } from './classes.ts';

const HOUR = 3_600_000;
const LAST_DATE = 8.64e15;

export const oldBackupSchema: v.GenericSchema<{ current: string[] }> = v.object({ current: v.array(v.string()) });

const oldRoundSchema = v.object({
  id: label,
  origin: v.picklist(ORIGINS),
  mode: v.picklist(MODES),
  startedAt: v.pipe(wholeNumber, v.maxValue(LAST_DATE)),
  elapsed: wholeNumber,
  helped: v.boolean(),
  missed: v.array(wholeNumber),
  stuck: v.optional(v.boolean(), false),
  notes: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.array(v.number())])), {}),
});

const listIn = (note: Notes[string] | undefined) => (typeof note === 'object' ? note : []);

/** A day's deal is taken to have been played on its day, if it was that day anywhere on Earth when it was dealt. */
function likelyDate({ game, deal, options }: Session, startedAt: number): string {
  const date = dateOfDeal(game.id, deal.name, options);
  const hours = (startedAt - Date.parse(date ?? '')) / HOUR;
  return date && hours >= -14 && hours < 24 + 12 ? date : calendarDate(new Date(startedAt));
}

/** The first release noted no dates, and the next noted its zones, in minutes behind UTC, only for later ones. */
function playedOnOf(session: Session, startedAt: number, { playedOn, zones }: Notes): string[] {
  if (session.moves.length === 0) return [];
  const dates = playedOn ? listIn(playedOn).map(dateFrom) : [likelyDate(session, startedAt)];
  const zoneAt = (i: number) => listIn(zones).at(i - dates.length) ?? new Date(startedAt).getTimezoneOffset();
  return dates.flatMap((date, i) => (date ? makeZonedDate(date, -zoneAt(i)) : [])).sort();
}

/** A round in today's shape, but for what only the other rounds can tell. */
export interface MigratedRound extends CheckedRound {
  readonly missed: readonly number[];
}

/** Throws a `SaveError` for a record that is damaged. */
export function migrateRound(value: unknown): MigratedRound {
  const saved = parseSave(value, GAMES);
  const { stuck, missed, notes: oldNotes, ...fields } = checkFields(oldRoundSchema, value);
  const { playedOn: _, zones: __, ...notes } = oldNotes;
  const outcome = stuck || saved.cursor === 0 ? 'playing' : outcomeOf(saved);
  const session = outcome === 'playing' ? saved : { ...saved, moves: movesPlayed(saved) };
  const round: Round = {
    ...fields,
    session,
    status: outcome === 'playing' ? 'abandoned' : outcome,
    shownAt: fields.startedAt,
    revision: session.moves.length,
    playedOn: playedOnOf(session, fields.startedAt, oldNotes),
    notes,
  };
  return { record: makeRecord(round), entry: entryOf(round), missed };
}

export interface OldContents {
  readonly settings: BackupSettings;
  /** The ids of the rounds that were at the table, ending with the last that was on it in each game. */
  readonly current: readonly string[];
  /** Rounds as they stood. One that had ended is in `history` too, as it was at its ending. */
  readonly recent: readonly MigratedRound[];
  readonly history: readonly MigratedRound[];
  readonly papers: readonly StoredDocument[];
  readonly setAside: readonly unknown[];
}

function changed(round: MigratedRound, change: Partial<RoundRecord>): MigratedRound {
  return { ...round, ...checkRound({ ...round.record, ...change }) };
}

/** A result stands as the history has it. The recent copy may add a note, or have been undone since. */
function joinCopies(past: MigratedRound, later: MigratedRound): MigratedRound {
  if (!hasEnded(past.record)) return changed(later, mergeRecords(past.record, later.record));
  const { moves, cursor, notes } = later.record;
  return moves === past.record.moves ? changed(past, { cursor, notes: { ...notes, ...past.record.notes } }) : past;
}

function joinRounds({ history, recent, current, settings }: OldContents): MigratedRound[] {
  const byId = new Map<string, MigratedRound>();
  for (const round of [...history, ...recent]) {
    const past = byId.get(round.record.id);
    byId.set(round.record.id, past ? joinCopies(past, round) : round);
  }
  let shownAt = recent.reduce((latest, { record }) => Math.max(latest, record.shownAt), 0);
  const isOfLastGame = (id: string) => Number(byId.get(id)?.record.game === (settings.game ?? 'clock'));
  for (const id of current.toSorted((a, b) => isOfLastGame(a) - isOfLastGame(b))) {
    const round = byId.get(id);
    if (round && !hasEnded(round.record)) byId.set(id, changed(round, { status: 'playing', shownAt: ++shownAt }));
  }
  return [...byId.values()];
}

/**
 * Every play after a deal's first was a replay, even if the first was left unfinished. Now only those after its first
 * ending are, and that ending has the origin with which the deal first came.
 */
function withOrigins(rounds: readonly MigratedRound[]): MigratedRound[] {
  const isReplay = ({ record }: MigratedRound) => Number(record.origin === 'replay');
  const keyOf = ({ record }: MigratedRound) => `${record.mode} ${record.game} ${record.deal}`;
  const deals = new Map<string, { origin: Origin; result?: MigratedRound }>();
  for (const round of rounds.toSorted((a, b) => isReplay(a) - isReplay(b) || a.record.startedAt - b.record.startedAt)) {
    const deal = deals.get(keyOf(round)) ?? { origin: round.record.origin };
    if (hasEnded(round.record)) deal.result ??= round;
    deals.set(keyOf(round), deal);
  }
  return rounds.map((round) => {
    const { origin: first = round.record.origin, result = round } = deals.get(keyOf(round)) ?? {};
    const beforeResult = !hasEnded(round.record) && round.record.startedAt <= result.record.startedAt;
    const origin = result === round || beforeResult ? first : 'replay';
    if (origin === round.record.origin) return round;
    return { ...round, record: { ...round.record, origin }, entry: { ...round.entry, origin } };
  });
}

/** The documents include those that belong to one device, which an import leaves out. */
export function migrateContents(old: OldContents): Backup<CheckedRound> {
  const rounds = withOrigins(joinRounds(old));
  const isLesson = ({ record }: MigratedRound) => record.mode === 'learn';
  const { lessons, children, pictures } = migrateLearn(
    rounds.filter(isLesson).map(({ record, missed }) => ({ ...record, missed })),
    old.papers.filter(({ kind }) => kind === 'child'),
    old.settings,
  );
  const documents = [...children, ...pictures];
  const setAside = [...old.setAside];
  for (const { kind, id, value } of old.papers.filter((paper) => paper.kind !== 'child')) {
    const migrated = kind === 'class' ? migrateClass(value) : undefined;
    if (migrated) documents.push({ kind, id, value: migrated });
    else setAside.push({ kind, id, value });
  }
  const others = rounds.filter((round) => !isLesson(round));
  return { settings: old.settings, rounds: [...others, ...lessons.map(checkRound)], documents, setAside };
}
