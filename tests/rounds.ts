// Rounds for tests, played through the real rules.
import { parseDeal } from '../src/cards/deal.ts';
import { legalMoves, play, startSession } from '../src/session/session.ts';

/** Plays the opening, then the first legal move, until the game ends or has had `moves` moves. */
export function playedRound(deal, { game = 'clock', options = {}, opening = [], moves = 200, ...round } = {}) {
  let session = opening.reduce(play, startSession(game, parseDeal(String(deal)), options));
  while (session.cursor < moves && legalMoves(session).length > 0) session = play(session, legalMoves(session)[0]);
  const usual = {
    origin: 'random',
    mode: 'play',
    startedAt: 1_800_000_000_000,
    elapsed: 0,
    helped: false,
    missed: [],
    stuck: false,
    notes: {},
  };
  return { id: `${game}-${deal}`, session, ...usual, ...round };
}
