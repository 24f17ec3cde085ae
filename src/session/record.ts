// The saved form of a game, described in docs/formats.md. Every later release must read what this writes.
import * as v from 'valibot';
import { deckDeal, parseDeal } from '../cards/deal.ts';
import { InputError } from '../cards/input-error.ts';
import { type Options, playMove } from '../games/game.ts';
import { GAME_IDS, GAMES, type GameId } from '../games/list.ts';
import { MODES, ORIGINS, type Round } from './round.ts';
import { SaveError } from './save-problem.ts';
import { type Session, startSession } from './session.ts';

export const FORMAT = 1;

/** A session as plain JSON. */
export interface Save {
  readonly format: number;
  readonly game: GameId;
  readonly rules: number;
  /** Only a label: the cards come from `deck`. */
  readonly deal: string;
  /** One letter a card, as in a `deck:` name. */
  readonly deck: string;
  readonly options: Options;
  /** Separated by spaces. */
  readonly moves: string;
  readonly cursor: number;
}

/** A round as plain JSON. */
export type RoundRecord = Save & Omit<Round, 'session' | 'stuck' | 'notes'> & Partial<Pick<Round, 'stuck' | 'notes'>>;

/** What a name or an id in a save may be. */
export const LABEL: RegExp = /^.{1,200}$/;

const DECK_PREFIX = 'deck:';
const LAST_DATE = 8.64e15;
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const label = v.pipe(v.string(), v.regex(LABEL));

const saveSchema = v.object({
  format: v.literal(FORMAT),
  game: v.picklist(GAME_IDS),
  rules: v.pipe(whole, v.minValue(1)),
  deal: label,
  deck: label,
  options: v.record(v.string(), v.union([v.number(), v.array(v.number())])),
  moves: v.string(),
  cursor: whole,
});

const roundSchema = v.object({
  id: label,
  origin: v.picklist(ORIGINS),
  mode: v.picklist(MODES),
  startedAt: v.pipe(whole, v.maxValue(LAST_DATE)),
  elapsed: whole,
  helped: v.boolean(),
  missed: v.array(whole),
  stuck: v.optional(v.boolean(), false),
  notes: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.array(v.number())])), {}),
});

function fields<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const read = v.safeParse(schema, value, { abortEarly: true });
  if (read.success) return read.output;
  throw new SaveError({ kind: 'damaged', field: String(read.issues[0].path?.[0].key) });
}

/** Blames a refusal on one field of the save. */
function within<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new SaveError({ kind: 'damaged', field }) : error;
  }
}

export function makeSave({ game, deal, options, moves, cursor }: Session): Save {
  const deck = deckDeal(deal.deck).name.slice(DECK_PREFIX.length);
  return {
    format: FORMAT,
    game,
    rules: GAMES[game].version,
    deal: deal.name,
    deck,
    options,
    moves: moves.join(' '),
    cursor,
  };
}

/** Replays every move through the rules, those waiting for redo as well. */
export function parseSave(value: unknown): Session {
  if (!v.is(v.object({ format: v.number() }), value)) throw new SaveError({ kind: 'not-a-save' });
  if (value.format > FORMAT) throw new SaveError({ kind: 'newer' });
  const save = fields(saveSchema, value);
  const game = GAMES[save.game];
  if (save.rules > game.version) throw new SaveError({ kind: 'newer' });
  const moves = save.moves.match(/\S+/g) ?? [];
  if (save.cursor > moves.length) throw new SaveError({ kind: 'damaged', field: 'cursor' });

  const { deck } = within('deck', () => parseDeal(DECK_PREFIX + save.deck));
  const start = startSession(save.game, { name: save.deal, deck }, save.options);
  let { state } = start;
  let atCursor = state;
  for (const [place, move] of moves.entries()) {
    try {
      state = playMove(game, state, move);
    } catch {
      throw new SaveError({ kind: 'illegal-saved-move', move: move.slice(0, 40), place: place + 1 });
    }
    if (place < save.cursor) atCursor = state;
  }
  return { ...start, moves, cursor: save.cursor, state: atCursor };
}

export function makeRecord(round: Round): RoundRecord {
  const { id, session, origin, mode, startedAt, elapsed, helped, missed, stuck, notes } = round;
  const times = { startedAt: Math.round(startedAt), elapsed: Math.max(0, Math.round(elapsed)) };
  const rare = { ...(stuck && { stuck }), ...(Object.keys(notes).length > 0 && { notes }) };
  return { ...makeSave(session), id, origin, mode, ...times, helped, missed, ...rare };
}

export function parseRecord(value: unknown): Round {
  return { session: parseSave(value), ...fields(roundSchema, value) };
}
