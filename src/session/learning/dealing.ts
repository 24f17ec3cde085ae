// The deals of lessons. Only the order of the cards is arranged: the rules are Clock's.
import { type Card, type Deck, KING, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { type Deal, deckDeal } from '../../cards/deal.ts';
import { advance, cardInPlay, deal, holdsLastKing } from '../../games/clock.ts';
import type { Setup } from '../round.ts';
import { CARRY, HOME, lengthOf, strike } from './beats.ts';
import { type Standing, standingOf } from './path.ts';
import type { Sitting } from './sittings.ts';

const FEWEST_CARDS = 8;
/** The most cards that the companion places in a row. */
const LONGEST_WAIT = 6;
/** Milliseconds for a sitting's cards. */
const SITTING = { shortest: 120_000, usual: 170_000, longest: 235_000 } as const;
/** Milliseconds for a card, until her own pace is known. */
const USUAL_PACE = 6000;

/** Two suits are of two colours. */
export function firstSuits(count: number): readonly Suit[] {
  return (['H', 'S', 'D', 'C'] as const).slice(0, count);
}

/** The cards in the order that they come up. */
export function turnedCards(deck: Deck): Card[] {
  const cards: Card[] = [];
  for (let state = deal(deck); !holdsLastKing(state); ) {
    state = advance(state);
    cards.push(cardInPlay(state) as Card);
  }
  return cards;
}

function arrange(randomDeal: () => Deal, suits: number, suitable: (ranks: readonly number[]) => boolean): Deal {
  for (;;) {
    const deck = randomDeal().deck.filter((card) => firstSuits(suits).includes(suitOf(card)));
    if (suitable(turnedCards(deck).map(rankOf))) return deckDeal(deck);
  }
}

function paceOf(sittings: readonly Sitting[]): number {
  const latest = sittings.filter(({ tries }) => tries.length >= FEWEST_CARDS).slice(-3);
  const each = latest.map(({ thinking, tries }) => thinking / tries.length);
  return each.length > 0 ? each.reduce((sum, pace) => sum + pace) / each.length : USUAL_PACE;
}

/** As many suits as come nearest to three minutes at her pace, or as fit in four once she knows every rank. */
function suitsFor({ grasps, upTo }: Standing, pace: number): number {
  const struck = grasps.filter(({ rank, known }) => rank <= upTo && rank < KING && !known);
  const bells = lengthOf(struck.flatMap(({ rank }) => strike(rank)));
  const each = upTo * (pace + HOME) + (KING - upTo) * CARRY;
  const most = Math.floor((SITTING.longest - bells) / each);
  // A rank that she masters meanwhile gets no bell, so the bells cannot be relied on to fill the time.
  const usual = Math.max(Math.round((SITTING.usual - bells) / each), Math.ceil(SITTING.shortest / each));
  const suits = grasps.every(({ known }) => known) ? most : Math.min(most, usual);
  return Math.min(4, Math.max(Math.ceil(FEWEST_CARDS / upTo), suits));
}

/** Her next lesson on the path. It comes out, and the companion goes first to show how. */
export function pathLesson(child: string, sittings: readonly Sitting[], randomDeal: () => Deal): Setup {
  const standing = standingOf(sittings);
  const { upTo } = standing;
  const suits = suitsFor(standing, paceOf(sittings));
  const found = arrange(randomDeal, suits, (ranks) => {
    const turns = ranks.map((rank) => (rank <= upTo ? ' ' : 'c')).join('');
    const shared = turns.startsWith('c') && !turns.includes('c'.repeat(LONGEST_WAIT + 1));
    // With only Kings left to it, the companion could not go first in one suit.
    return ranks.length === suits * KING && (upTo >= KING - 1 || shared);
  });
  return { deal: found, origin: 'arranged', notes: { child, upTo } };
}

/** A game of the parent's choosing, in which every card is hers. */
export function freeLesson(child: string, suits: number, comesOut: boolean, randomDeal: () => Deal): Setup {
  const found = arrange(randomDeal, suits, ({ length }) => length >= (comesOut ? suits * KING : FEWEST_CARDS));
  return { deal: found, origin: 'arranged', notes: { child } };
}
