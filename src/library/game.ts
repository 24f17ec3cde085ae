import type { Deal } from '../cards/deal.ts';
import type { Move, Outcome } from '../engine/rules.ts';
import { makeSave, parseSave } from '../engine/save.ts';
import { SaveError } from '../engine/save-problem.ts';
import {
  legalMoves,
  movesPlayed,
  outcomeOf,
  play,
  positionOf,
  redo,
  type Session,
  startSession,
  tableOf,
  undo,
} from '../engine/session.ts';
import { isHour, type Table } from '../engine/table.ts';
import { describePiles } from '../games/clock/presenter.ts';
import { describeTable } from '../games/grandfather/narration.ts';
import { GAMES, rulesFor } from '../games/index.ts';
import type { GameId, GameOptions } from '../games/names.ts';
import { en } from '../locales/english.ts';
import { checkGameOptions, gameNamed } from './arguments.ts';
import { type DealLike, dealFor } from './deals.ts';
import { worded } from './refusal.ts';

/** A game at one moment. It never changes: each method returns another. */
export interface Game {
  readonly id: GameId;
  readonly deal: Deal;
  /** All that a player can see. A face-down card has no `face`. */
  readonly table: Table;
  readonly outcome: Outcome;
  /** Empty once the game is over. */
  readonly legalMoves: readonly Move[];
  readonly played: readonly Move[];
  /** Throws an `InputError` unless the move is one of `legalMoves`. */
  play(move: Move): Game;
  /** With nothing to undo or redo, these leave the game as it is. */
  undo(): Game;
  redo(): Game;
  /** JSON text that `loadGame` reads, in this and every later release. */
  save(): string;
}

/** The next move of a game that has a choice to make, with the reasons that its table gives. */
export interface Hint {
  /** One of `legalMoves`. */
  readonly move: Move;
  /** Peek: the loop that the move breaks, if one is left. */
  readonly loops?: readonly (readonly number[])[];
  /** Watch: the chance of winning after the move, from what the player can see. */
  readonly chance?: { readonly wins: number; readonly of: number };
  /** Kingmaker: the reasoning, from an unmarked board to the move. */
  readonly steps?: readonly {
    readonly advice: string;
    readonly kind: string;
    readonly hours: readonly number[];
    readonly loops: readonly (readonly number[])[];
  }[];
}

function gameOf(session: Session): Game {
  // Every later move and save reads this deal, so a caller who sorts or renames it for show must not change the game.
  Object.freeze(Object.freeze(session.deal).deck);
  return {
    id: session.game.id,
    deal: session.deal,
    table: tableOf(session),
    outcome: outcomeOf(session),
    legalMoves: legalMoves(session),
    played: movesPlayed(session),
    play(move) {
      if (typeof move !== 'string') throw new TypeError('A move must be one of the strings in legalMoves.');
      return worded(() => gameOf(play(session, move)));
    },
    undo: () => gameOf(undo(session)),
    redo: () => gameOf(redo(session)),
    save: () => JSON.stringify(makeSave(session)),
  };
}

/** Deals a game. */
export function startGame(game: GameId, deal: DealLike, options: GameOptions = {}): Game {
  checkGameOptions(options);
  return worded(() => {
    const id = gameNamed(game);
    const told = Object.entries(rulesFor(id, options)).filter(
      ([name]) => options[name as keyof GameOptions] !== undefined,
    );
    return gameOf(startSession(GAMES[id], dealFor(id, deal), Object.fromEntries(told)));
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw new SaveError({ kind: 'not-a-save' });
  }
}

/** Resumes a saved game, by replaying its moves through the rules. */
export function loadGame(saved: string): Game {
  if (typeof saved !== 'string') throw new TypeError('A saved game is read from the text that save() returned.');
  return worded(() => gameOf(parseSave(parseJson(saved), GAMES)));
}

/** The hint that the table would give now. There is none without a choice, or when no move is known to lead to a win. */
export function getHint(game: Game): Hint | undefined {
  if (typeof game?.save !== 'function') throw new TypeError('getHint takes a game from startGame or loadGame.');
  const session = parseSave(JSON.parse(game.save()), GAMES);
  return game.outcome === 'playing' ? session.game.hint?.(positionOf(session)) : undefined;
}

/** A table in English, a line a pile, as the terminal's `table` command and the web's screen reader give it. */
export function drawTable(table: Table): string {
  if (!Array.isArray(table?.piles)) throw new TypeError("drawTable takes a game's table.");
  const hasColumns = table.piles.some(({ name }) => !isHour(name));
  return (hasColumns ? describeTable(table, en) : describePiles(table, en)).join('\n');
}
