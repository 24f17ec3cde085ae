// What a move, a step back or giving up does to a round.
import { zonedDateAt } from '../dates.ts';
import { withHelp } from '../help.ts';
import { hasEnded, type Round } from '../round.ts';
import type { Move } from '../rules.ts';
import { legalMoves, outcomeOf, play, positionOf, type Session } from '../session.ts';
import { isDeadEnd } from './snapshot.ts';

/** The moves that are the player's to make. */
export function ownMoves(session: Session): readonly Move[] {
  const { countdown, resign } = session.game;
  return legalMoves(session).filter((move) => move !== countdown?.move && move !== resign);
}

/** Plays on through the moves that are now a formality. */
export function withFormalities(session: Session): Session {
  if (outcomeOf(session) !== 'playing') return session;
  return (session.game.formality?.(positionOf(session)) ?? []).reduce(play, session);
}

/** A dead end that the rules already call lost needs no move to end it. */
export function resigned(session: Session): Session {
  const { resign } = session.game;
  return resign && legalMoves(session).includes(resign) ? play(session, resign) : session;
}

/** The cursors that undo and redo stop at. */
export function stopsOf({ game, deal, moves }: Session): readonly number[] {
  return game.stops?.(deal.deck, moves) ?? [...Array(moves.length + 1).keys()];
}

/** Going back to `cursor` is help if it leaves a dead end, or takes back a move that showed something. */
export function withHelpOfGoingBack(round: Round, cursor: number): Round {
  const { game, moves, cursor: from } = round.session;
  if (hasEnded(round) || cursor >= from) return round;
  const helps = isDeadEnd(round) || moves.slice(cursor, from).some((move) => game.undoHelps?.(move));
  return helps ? withHelp(round, 'takenBack') : round;
}

/** The round once its cards have moved to `session` at this time. A dead end is an ending only when `givingUp`. */
export function withSession(round: Round, session: Session, time: number, givingUp: boolean): Round {
  const moved = { ...round, session, revision: round.revision + 1 };
  if (hasEnded(round)) return moved;
  const today = zonedDateAt(time);
  const playedOn = round.playedOn.includes(today) ? round.playedOn : [...round.playedOn, today].sort();
  const outcome = session.cursor > 0 ? outcomeOf(session) : 'playing';
  if (outcome === 'playing' || (!givingUp && isDeadEnd(moved))) return { ...moved, playedOn, status: 'playing' };
  return { ...moved, playedOn, status: outcome, replaces: undefined };
}
