import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../cards/deal.ts';
import { spotsOf } from '../engine/changes.ts';
import { GameError } from '../engine/rules.ts';
import { legalMoves, outcomeOf, play, redo, seek, startSession, tableOf, undo } from '../engine/session.ts';
import { GAMES } from './index.ts';
import { GAME_IDS } from './names.ts';

/** Every session along a game, whose moves are picked by the given numbers. */
function wander(game, number, picks) {
  const sessions = [startSession(GAMES[game], numberedDeal(number))];
  for (const pick of picks) {
    const moves = legalMoves(sessions.at(-1));
    if (moves.length === 0) break;
    // Mostly the first move, so that games with a way out (a time-out, endless exchanges) still run deep.
    sessions.push(play(sessions.at(-1), moves[pick % 8 ? 0 : (pick >> 3) % moves.length]));
  }
  return sessions;
}

describe.each(GAME_IDS)('%s', (game) => {
  const deals = fc
    .integer({ min: 1, max: 1e9 })
    .filter((number) => GAMES[game].accepts?.(numberedDeal(number).deck) ?? true);
  const games = fc
    .tuple(deals, fc.array(fc.noBias(fc.nat(1e6)), { minLength: 70, maxLength: 70 }))
    .map(([number, picks]) => wander(game, number, picks));
  const holds = (check) => fc.assert(fc.property(games, check));

  test('keeps each card on the table once, with its own face or none', () =>
    holds((sessions) => {
      for (const session of sessions) {
        const { piles, inPlay } = tableOf(session);
        const cards = [...piles.flatMap((pile) => [...pile.waiting, ...pile.placed]), ...(inPlay ? [inPlay] : [])];
        expect([cards.length, new Set(cards.map(({ id }) => id)).size]).toEqual([52, 52]);
        expect(cards.filter(({ id, face }) => face && face !== session.deal.deck[id])).toEqual([]);
      }
    }));

  test('has a move exactly while it is being played, and each one changes something', () =>
    holds((sessions) => {
      for (const session of sessions.slice(-2)) {
        expect(legalMoves(session).length > 0).toBe(outcomeOf(session) === 'playing');
        for (const move of legalMoves(session)) expect(play(session, move).state).not.toEqual(session.state);
      }
    }));

  test('refuses moves that are not legal now', () =>
    holds((sessions) => {
      const last = sessions.at(-1);
      for (const move of ['', 'KS>99', '7X>h7', ...last.moves.slice(0, 5)])
        if (!legalMoves(last).includes(move)) expect(() => play(last, move)).toThrow(GameError);
    }));

  test('undo, redo and seeking return to the same tables', () =>
    holds((sessions) => {
      const last = sessions.at(-1);
      const middle = sessions.length >> 1;
      expect(spotsOf(tableOf(seek(last, middle)))).toEqual(spotsOf(tableOf(sessions[middle])));
      expect(tableOf(undo(last))).toEqual(tableOf(sessions.at(-2) ?? last));
      expect(redo(undo(last))).toEqual(last);
    }));
});
