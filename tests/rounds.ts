// Rounds for tests, played through the real rules.

import { parseDeal } from '../src/cards/deal.ts';
import { legalMoves, outcomeOf, play, startSession } from '../src/engine/session.ts';
import { GAMES } from '../src/games/index.ts';
import { readBackup } from '../src/records/backup.ts';

/** Plays the opening, then the first legal move, until the game ends or has had `moves` moves. */
export function playedRound(deal, { game = 'clock', options = {}, opening = [], moves = 200, ...round } = {}) {
  let session = opening.reduce(play, startSession(GAMES[game], parseDeal(String(deal)), options));
  while (session.cursor < moves && legalMoves(session).length > 0) session = play(session, legalMoves(session)[0]);
  const startedAt = round.startedAt ?? 1_800_000_000_000;
  const usual = {
    origin: 'random',
    mode: 'play',
    status: outcomeOf(session),
    startedAt,
    shownAt: startedAt,
    revision: session.cursor,
    elapsed: 0,
    playedOn: [`${new Date(startedAt).toISOString().slice(0, 10)}+00:00`],
    helped: false,
    notes: {},
  };
  return { id: `${game}-${deal}`, session, ...usual, ...round };
}

/** Reads a backup's text in one go. */
export function openBackup(text) {
  const reading = readBackup(text);
  for (let step = reading.next(); ; step = reading.next()) if (step.done) return step.value;
}
