// The deals of lessons. Only the order of the cards is arranged: the rules are Clock's.
import { type Deck, FULL_CLOCK, hoursOf, KING, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { type Deal, deckDeal, parseDeal } from '../../cards/deal.ts';
import type { Setup } from '../../engine/round.ts';
import { playClock } from '../../games/clock/playout.ts';
import type { Child, Choices } from './family.ts';
import type { Lesson } from './lessons.ts';
import { isOnClock, type Progress, progressOf } from './mastery.ts';
import { nextPrize } from './prizes.ts';
import { durationOf, GOING_HOME, strike } from './steps.ts';

const FEWEST_CARDS = 8;
/** Milliseconds for a lesson's cards. */
const LENGTH = { shortest: 120_000, usual: 170_000, longest: 235_000 } as const;
/** Milliseconds for a card, until the child's own pace is known. */
const USUAL_PACE = 6000;

type Learner = Pick<Child, 'id' | 'lessons' | 'choices'>;

/** Two suits are of two colours. */
export function firstSuits(count: number): readonly Suit[] {
  return (['H', 'S', 'D', 'C'] as const).slice(0, count);
}

/** Shuffles until so many cards at least are turned before the game ends. */
function arrange(randomDeal: () => Deal, hours: number, suits: number, turned: number): Deal {
  const isWanted = (card: Deck[number]) => isOnClock(rankOf(card), hours) && firstSuits(suits).includes(suitOf(card));
  for (;;) {
    const deck = randomDeal().deck.filter(isWanted);
    if (playClock(deck).turned >= turned) return deckDeal(deck);
  }
}

function paceOf(lessons: readonly Lesson[]): number {
  const latest = lessons.filter(({ tries }) => tries.length >= FEWEST_CARDS).slice(-3);
  const paces = latest.map(({ thinking, tries }) => thinking / tries.length);
  return paces.length > 0 ? paces.reduce((sum, pace) => sum + pace) / paces.length : USUAL_PACE;
}

/** As many suits as come nearest to three minutes at the child's pace, or as fit in four once every rank is known. */
function suitsFor({ ranks, hours }: Progress, pace: number): number {
  const struck = ranks.filter(({ rank, known }) => rank <= hours && !known);
  const bells = durationOf(struck.flatMap(({ rank }) => strike(rank)));
  const perSuit = (hours + 1) * (pace + GOING_HOME);
  const most = Math.floor((LENGTH.longest - bells) / perSuit);
  // A rank that is mastered meanwhile gets no bell, so the bells cannot be relied on to fill the time.
  const usual = Math.max(Math.round((LENGTH.usual - bells) / perSuit), Math.ceil(LENGTH.shortest / perSuit));
  const suits = ranks.every(({ known }) => known) ? most : Math.min(most, usual);
  return Math.min(4, Math.max(Math.ceil(FEWEST_CARDS / (hours + 1)), suits));
}

/** The notes that every lesson starts with. `lastPrize` is that of the last lesson on this device, whoever played it. */
export function firstNotes({ id, lessons }: Learner, lastPrize?: number): { child: string; prize: number } {
  return { child: id, prize: nextPrize(lessons, lastPrize) };
}

/** A lesson on the growing clock always comes out. One on the whole clock does if the parent has asked for that. */
export function nextLesson(child: Learner, randomDeal: () => Deal, lastPrize?: number): Setup {
  const { lessons, choices } = child;
  const notes = firstNotes(child, lastPrize);
  if (choices.cards === 'all') {
    const turned = choices.comesOut ? choices.suits * KING : FEWEST_CARDS;
    return { deal: arrange(randomDeal, FULL_CLOCK, choices.suits, turned), origin: 'arranged', notes };
  }
  const progress = progressOf(lessons);
  const { hours } = progress;
  const suits = suitsFor(progress, paceOf(lessons));
  return {
    deal: arrange(randomDeal, hours, suits, suits * (hours + 1)),
    origin: 'arranged',
    notes: { ...notes, hours },
  };
}

function fitsChoices({ deal, hours }: Lesson, { cards, suits }: Choices): boolean {
  // A deal that was opened by its link may have any name. Those that Learn arranges are spelled out.
  if (!deal.startsWith('deck:')) return false;
  const { deck } = parseDeal(deal);
  return cards === 'all' ? hours === undefined && deck.length === suits * KING : hoursOf(deck) <= (hours ?? 0);
}

/** The child's latest lesson, if it was stopped midway and is still of the kind that the parent has chosen. */
export function lessonToResume({ lessons, choices }: Learner): Lesson | undefined {
  const latest = lessons.at(-1);
  return latest && !latest.finished && fitsChoices(latest, choices) ? latest : undefined;
}
