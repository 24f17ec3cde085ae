import type { Deal } from '../cards/deal.ts';
import { rulesFor } from '../catalogue/list.ts';
import type { Move, Outcome } from '../games/game.ts';
import type { GameId, GameOptions } from '../games/list.ts';
import type { Table } from '../games/table.ts';
import { makeSave, parseSave } from '../session/record.ts';
import { SaveError } from '../session/save-problem.ts';
import {
  legalMoves,
  movesPlayed,
  outcomeOf,
  play,
  redo,
  type Session,
  startSession,
  tableOf,
  undo,
} from '../session/session.ts';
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

function gameOf(session: Session): Game {
  // Every later move and save reads this deal, so a caller who sorts or renames it for show must not change the game.
  Object.freeze(Object.freeze(session.deal).deck);
  return {
    id: session.game,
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
    return gameOf(startSession(id, dealFor(id, deal), Object.fromEntries(told)));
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
  return worded(() => gameOf(parseSave(parseJson(saved))));
}
