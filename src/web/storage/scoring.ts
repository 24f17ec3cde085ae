import { arrowsOf, loopsOf } from '../../analysis/loops.ts';
import type { Deck } from '../../cards/card.ts';
import type { GameId } from '../../games/list.ts';
import { type Entry, entryOf } from '../../session/entry.ts';
import type { Round } from '../../session/round.ts';

interface Scoring {
  /** For a game of pure luck: it is won one time in so many. */
  readonly oneIn?: number;
  readonly par?: (deck: Deck) => number;
}

/** A game that is only won or lost needs no entry. */
export const SCORING: Partial<Record<GameId, Scoring>> = {
  clock: { oneIn: 13 },
  peek: { par: (deck) => loopsOf(arrowsOf(deck)).length },
};

export function brief(round: Round): Entry {
  const { game, deal } = round.session;
  return entryOf(round, SCORING[game]?.par?.(deal.deck));
}
