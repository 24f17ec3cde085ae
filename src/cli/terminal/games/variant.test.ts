import { expect, test } from 'vitest';
import { numberedDeal } from '../../../cards/deal.ts';
import { legalMoves, outcomeOf, play, startSession } from '../../../session/session.ts';
import { variant } from './variant.ts';

test.each([
  [1, 'You won, with 48 of 52 cards turned.'],
  [2, expect.stringMatching(/^You lost, with \d+ of 52 cards turned\.$/)],
])("a game with no look of its own has its own aim, and not Clock's ending: rider %i", (rider, ending) => {
  let session = startSession('ferris', numberedDeal(7), { riders: [rider] });
  expect([variant.prompt(session), variant.ending(session)]).toEqual([expect.stringMatching(/riders/), undefined]);
  while (outcomeOf(session) === 'playing') session = play(session, legalMoves(session)[0]);
  expect(variant.ending(session)).toEqual(ending);
});
