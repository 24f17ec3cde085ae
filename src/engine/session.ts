import type { Deal } from '../cards/deal.ts';
import type { GameDefinition, Position } from './game.ts';
import { type Move, type Options, type Outcome, playMove } from './rules.ts';
import type { Table } from './table.ts';

/** A deck, a list of moves and a cursor. The moves past the cursor are the ones that redo plays. */
export interface Session {
  readonly game: GameDefinition;
  readonly deal: Deal;
  readonly options: Options;
  readonly moves: readonly Move[];
  readonly cursor: number;
  /** The game's own state at the cursor. It follows from the rest, and is never saved. */
  readonly state: unknown;
}

export function startSession(game: GameDefinition, deal: Deal, options: Options = {}): Session {
  return { game, deal, options, moves: [], cursor: 0, state: game.rules.start(deal.deck, options) };
}

export function legalMoves(session: Session): readonly Move[] {
  return session.game.rules.moves(session.state);
}

export function outcomeOf(session: Session): Outcome {
  return session.game.rules.outcome(session.state);
}

export function tableOf(session: Session): Table {
  return session.game.rules.table(session.state);
}

export function movesPlayed(session: Session): readonly Move[] {
  return session.moves.slice(0, session.cursor);
}

export function positionOf(session: Session): Position {
  return {
    deck: session.deal.deck,
    options: session.options,
    played: movesPlayed(session),
    legal: legalMoves(session),
    table: tableOf(session),
    // A deal with no move in it has not been lost by anybody.
    outcome: session.cursor > 0 ? outcomeOf(session) : 'playing',
  };
}

/** Plays a legal move. Playing the move that was undone keeps the later ones to redo. */
export function play(session: Session, move: Move): Session {
  const state = playMove(session.game.rules, session.state, move);
  const moves = session.moves[session.cursor] === move ? session.moves : [...movesPlayed(session), move];
  return { ...session, moves, cursor: session.cursor + 1, state };
}

/** Moves the cursor, by playing the moves again from the deal. It stops at either end. */
export function seek(session: Session, cursor: number): Session {
  const game = session.game.rules;
  const played = session.moves.slice(0, Math.max(0, cursor));
  const state = played.reduce((now, move) => playMove(game, now, move), game.start(session.deal.deck, session.options));
  return { ...session, cursor: played.length, state };
}

export function undo(session: Session): Session {
  return session.cursor > 0 ? seek(session, session.cursor - 1) : session;
}

export function redo(session: Session): Session {
  const move = session.moves[session.cursor];
  return move === undefined ? session : play(session, move);
}
