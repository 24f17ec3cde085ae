import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Deck, PACK, SUITS, suitOf } from '../../cards/card.ts';
import { deckDeal } from '../../cards/deal.ts';
import { changesBetween } from '../../engine/changes.ts';
import { countsOf } from '../../engine/counts.ts';
import { playUnaided } from '../../engine/play-out.ts';
import type { Options } from '../../engine/rules.ts';
import { legalMoves, outcomeOf, play, startSession, tableOf } from '../../engine/session.ts';
import { playFerris } from '../ferris/playout.ts';
import { GAMES } from '../index.ts';
import type { GameId } from '../names.ts';
import { bestExchange } from '../watch/hints.ts';
import { playWatch } from '../watch/playout.ts';
import { playClock } from './playout.ts';

const decks = fc.integer({ min: 1, max: 4 }).chain((suits) => {
  const cards = PACK.filter((card) => SUITS.indexOf(suitOf(card)) < suits);
  return fc.shuffledSubarray(cards, { minLength: cards.length });
});

function byTheRules(game: GameId, deck: Deck, options: Options = {}) {
  let session = startSession(GAMES[game], deckDeal(deck), options);
  const trace = [];
  const finished = new Set<number>();
  while (outcomeOf(session) === 'playing') {
    const before = tableOf(session);
    session = play(session, bestExchange(before)?.move ?? legalMoves(session)[0]);
    const turned = changesBetween(before, tableOf(session)).filter(({ from }) => from.part === 'waiting');
    trace.push(...turned.map(({ to }) => to.face));
    for (const hour of countsOf(tableOf(session)).finished) finished.add(hour);
  }
  const { turned } = countsOf(tableOf(session));
  const ending = { won: outcomeOf(session) === 'won', turned, lastCard: trace.at(-1), trace };
  return { ending, finished: [...finished], moves: session.moves };
}

test('Clock ends as the rules end it', () => {
  fc.assert(fc.property(decks, (deck) => void expect(playClock(deck)).toEqual(byTheRules('clock', deck).ending)));
});

test('Watch ends as the rules end it after the best exchange', () => {
  fc.assert(
    fc.property(decks, (deck) => {
      const { ending, moves } = byTheRules('watch', deck);
      expect(playWatch(deck)).toEqual({ ...ending, exchange: moves.find((move) => move.includes('.')) ?? null });
    }),
  );
});

test('Ferris Wheel ends as the rules end it, whoever rides', () => {
  const riders = fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(decks, riders, (deck, riders) => {
      const { ending, finished } = byTheRules('ferris', deck, { riders });
      expect(playFerris(deck, riders)).toEqual({ ...ending, exploded: finished });
    }),
  );
});

test('a game with no player of its own would get the same answers from its rules', () => {
  fc.assert(
    fc.property(decks, (deck) => {
      const { exploded: _, ...ferris } = playFerris(deck, [5]);
      expect(playUnaided(GAMES.clock.rules, deck, {})).toEqual(playClock(deck));
      expect(playUnaided(GAMES.ferris.rules, deck, { riders: [5] })).toEqual(ferris);
    }),
  );
});
