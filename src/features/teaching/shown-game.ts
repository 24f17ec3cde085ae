import { at, type Deck } from '../../cards/card.ts';
import { type Deal, numberedDeal } from '../../cards/deal.ts';
import { legalMoves, outcomeOf, play, startSession, tableOf } from '../../engine/session.ts';
import type { Table } from '../../engine/table.ts';
import { clock } from '../../games/clock/index.ts';
import { playClock } from '../../games/clock/playout.ts';

/** A deal whose arrows are easy to follow, with one loop of three hours. */
export const FIRST_SHOWN: Deal = numberedDeal(922);

/** A whole game of Clock. Table n has n cards turned. */
export interface ShownGame {
  readonly deal: Deal;
  readonly tables: readonly Table[];
  readonly line: Deck;
}

export function gameOf(deal: Deal): ShownGame {
  const sessions = [startSession(clock, deal)];
  for (let now = at(sessions, 0); outcomeOf(now) === 'playing'; sessions.push(now))
    now = play(now, at(legalMoves(now), 0));
  return { deal, tables: sessions.map(tableOf), line: playClock(deal.deck).trace };
}
