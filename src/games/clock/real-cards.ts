// How to play Clock with a real pack: the steps, and how the table looks at each.
import { numberedDeal } from '../../cards/deal.ts';
import { legalMoves, play, startSession, tableOf } from '../../engine/session.ts';
import type { Table } from '../../engine/table.ts';
import { clock } from './index.ts';

export const REAL_STEPS = [
  'shuffle',
  'firstRound',
  'otherRounds',
  'firstCard',
  'slide',
  'king',
  'lost',
  'won',
] as const;
export type RealStep = (typeof REAL_STEPS)[number];

/** It begins with a Three, a Jack and a King, which the steps' words name. It is lost. */
const EXAMPLE_DEAL = 6546;
const WINNING_DEAL = 2;
const TO_THE_END = Number.POSITIVE_INFINITY;

function tableAfter(dealNumber: number, moves: number): Table {
  let session = startSession(clock, numberedDeal(dealNumber));
  while (session.cursor < moves) {
    const [move] = legalMoves(session);
    if (move === undefined) break;
    session = play(session, move);
  }
  return tableOf(session);
}

function afterRounds(rounds: number): Table {
  const { piles } = tableAfter(EXAMPLE_DEAL, 0);
  return { piles: piles.map((pile) => ({ ...pile, waiting: pile.waiting.slice(0, rounds) })) };
}

/** The table once the step has been done. */
export function tableAtStep(step: RealStep): Table {
  switch (step) {
    case 'shuffle':
      return afterRounds(0);
    case 'firstRound':
      return afterRounds(1);
    case 'otherRounds':
      return afterRounds(4);
    case 'firstCard':
      return tableAfter(EXAMPLE_DEAL, 1);
    case 'slide':
      return tableAfter(EXAMPLE_DEAL, 2);
    case 'king':
      return tableAfter(EXAMPLE_DEAL, 3);
    case 'lost':
      return tableAfter(EXAMPLE_DEAL, TO_THE_END);
    case 'won':
      return tableAfter(WINNING_DEAL, TO_THE_END);
  }
}
