// The saved form of a game, described in docs/formats.md. Every later release must read what this writes.
import * as v from 'valibot';
import { deckDeal, parseDeal } from '../cards/deal.ts';
import { InputError } from '../cards/input-error.ts';
import type { GameDefinition } from './game.ts';
import { type Options, playMove } from './rules.ts';
import { SaveError } from './save-problem.ts';
import { type Session, startSession } from './session.ts';

const FORMAT = 1;

/** A session as plain JSON. */
export interface Save {
  readonly format: number;
  readonly game: string;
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

/** The games that a save may be of, by id. */
export type Games = Readonly<Record<string, GameDefinition>>;

/** What a name or an id in a save may be. */
export const LABEL: RegExp = /^.{1,200}$/;

const DECK_PREFIX = 'deck:';

export const wholeNumber: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const label: v.GenericSchema<string> = v.pipe(v.string(), v.regex(LABEL));

const anyFormat = v.object({ format: v.number() });
const saveSchema = v.object({
  format: v.literal(FORMAT),
  game: label,
  rules: v.pipe(wholeNumber, v.minValue(1)),
  deal: label,
  deck: label,
  options: v.record(v.string(), v.union([v.number(), v.array(v.number())])),
  moves: v.string(),
  cursor: wholeNumber,
});

/** Throws a `SaveError` that names the first field which does not fit the schema. */
export function checkFields<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const read = v.safeParse(schema, value, { abortEarly: true });
  if (read.success) return read.output;
  throw new SaveError({ kind: 'damaged', field: String(read.issues[0].path?.[0].key) });
}

export function makeSave({ game, deal, options, moves, cursor }: Session): Save {
  const deck = deckDeal(deal.deck).name.slice(DECK_PREFIX.length);
  return {
    format: FORMAT,
    game: game.id,
    rules: game.rules.version,
    deal: deal.name,
    deck,
    options,
    moves: moves.join(' '),
    cursor,
  };
}

/** Checks a save's fields, but not its moves. */
export function checkSave(value: unknown): Save {
  if (!v.is(anyFormat, value)) throw new SaveError({ kind: 'not-a-save' });
  if (value.format > FORMAT) throw new SaveError({ kind: 'newer' });
  return checkFields(saveSchema, value);
}

function deckOf(save: Save): Session['deal']['deck'] {
  try {
    return parseDeal(DECK_PREFIX + save.deck).deck;
  } catch (error) {
    throw error instanceof InputError ? new SaveError({ kind: 'damaged', field: 'deck' }) : error;
  }
}

/** Replays every move through the rules, those waiting for redo as well. */
export function sessionOf(save: Save, games: Games): Session {
  const game = Object.hasOwn(games, save.game) ? games[save.game] : undefined;
  if (!game) throw new SaveError({ kind: 'damaged', field: 'game' });
  if (save.rules > game.rules.version) throw new SaveError({ kind: 'newer' });
  const moves = save.moves.match(/\S+/g) ?? [];
  if (save.cursor > moves.length) throw new SaveError({ kind: 'damaged', field: 'cursor' });

  const start = startSession(game, { name: save.deal, deck: deckOf(save) }, save.options);
  let { state } = start;
  let atCursor = state;
  for (const [place, move] of moves.entries()) {
    try {
      state = playMove(game.rules, state, move);
    } catch {
      throw new SaveError({ kind: 'illegal-saved-move', move: move.slice(0, 40), place: place + 1 });
    }
    if (place < save.cursor) atCursor = state;
  }
  return { ...start, moves, cursor: save.cursor, state: atCursor };
}

export function parseSave(value: unknown, games: Games): Session {
  return sessionOf(checkSave(value), games);
}
