// The saved form of a round, described in docs/formats.md.
import * as v from 'valibot';
import { hasBegun, MODES, ORIGINS, type Round, STATUSES } from './round.ts';
import { checkFields, checkSave, type Games, label, makeSave, type Save, sessionOf, wholeNumber } from './save.ts';

/** A round as plain JSON. */
export type RoundRecord = Save & Omit<Round, 'session'>;

const LAST_DATE = 8.64e15;

const roundSchema = v.object({
  id: label,
  origin: v.picklist(ORIGINS),
  mode: v.picklist(MODES),
  status: v.picklist(STATUSES),
  startedAt: v.pipe(wholeNumber, v.maxValue(LAST_DATE)),
  shownAt: v.pipe(wholeNumber, v.maxValue(LAST_DATE)),
  revision: wholeNumber,
  elapsed: wholeNumber,
  playedOn: v.array(label),
  helped: v.boolean(),
  notes: v.record(v.string(), v.union([v.string(), v.number(), v.array(v.number())])),
  replaces: v.optional(v.object({ deal: label, id: label })),
});

export function makeRecord({ session, replaces, ...round }: Round): RoundRecord {
  return { ...makeSave(session), ...round, elapsed: Math.round(round.elapsed), ...(replaces && { replaces }) };
}

/** Checks a record's fields, but not its moves. */
export function checkRecord(value: unknown): RoundRecord {
  return { ...checkSave(value), ...checkFields(roundSchema, value) };
}

/** Replays a record's moves. */
export function roundOf(record: RoundRecord, games: Games): Round {
  const { format, game, rules, deal, deck, options, moves, cursor, ...round } = record;
  return { ...round, session: sessionOf({ format, game, rules, deal, deck, options, moves, cursor }, games) };
}

/** Whether it has begun, and has neither ended nor been abandoned. */
export function isInProgress({ status, moves, notes }: RoundRecord): boolean {
  return status === 'playing' && hasBegun(moves, notes);
}
