import { at, type Card, KING, rankOf } from '../../cards/card.ts';
import type { Counts } from '../../games/counts.ts';
import { capital, longDate } from '../grammar.ts';
import { cards } from './cards.ts';
import { count, list, word } from './grammar.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const lastKing = (suits: number) => (suits === 1 ? 'King' : `${at(ORDINALS, suits - 1)} King`);

/** What is said while a Clock-like game is played, on the web and in the terminal. */
export const play = {
  deal: (name: string): string => `Deal ${name}`,
  level: (level: number): string => `Level ${level}`,
  grade: (grade: number): string => `Grade ${grade}`,
  day: (date: string): string => longDate('en-GB', date),
  ownDeck: 'Your own deck',
  ready: 'The clock is dealt',
  aim: (suits: number): string => `Finish every hour before the ${lastKing(suits)}.`,
  goesTo: (rank: number): string => `${cards.rank(rank)} goes to ${cards.hour(rank)}`,
  turned: (card: Card): string => `${cards.card(card)} goes to ${cards.hour(rankOf(card))}.`,
  wrongHour: (rank: number): string => `Not there. ${cards.rank(rank)} goes to ${cards.hour(rank)}.`,
  notThere: 'Not there. Look for the glow.',
  lastKingToCome: 'One more King ends the game.',
  startInCentre: 'Start with the centre pile.',
  progress: (turned: number, all: number): string => `${turned} of ${all} turned`,
  kings: (kings: number, suits: number): string => `${kings} of ${count(suits, 'King')}`,
  standing: (turned: number, all: number, kings: number, suits: number): string =>
    `${play.progress(turned, all)}, and ${play.kings(kings, suits)} in the centre.`,
  /** Said as a King is turned; `kings` includes it. */
  kingTurned: (kings: number, suits: number): string =>
    `The ${at(ORDINALS, kings - 1)} King.${kings === suits - 1 ? ' One is still to come.' : ''}`,
  hourFinished: (hour: number): string => `${cards.hour(hour)} is finished.`,
  pile: (hour: number, placed: number, faceDown: number): string =>
    `${hour === KING ? 'Centre' : cards.hour(hour)}: ${placed ? word(placed) : 'none'} placed, ${faceDown ? word(faceDown) : 'none'} face down`,
  /** Adds a pile's face-up cards, bottom card first, to what `pile` said. */
  pileShowing: (pile: string, faceUp: readonly Card[], inPlay: Card | undefined): string =>
    pile +
    (faceUp.length ? `, showing ${list(faceUp.map(cards.card))}` : '') +
    (inPlay ? `, ${cards.card(inPlay)} in play` : ''),
  /** A heading and the words under it, read out as one. */
  headed: (title: string, detail: string): string => `${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`,
  running: 'The clock is running',
  helped: 'With help.',
  gaveUp: 'You gave up',
  putDown: 'Put back.',
  undone: 'Undone.',
  inSoMany: (wins: number, of: number): string => `${wins} in ${of}`,
  chance: (odds: string): string => `Chance of winning: ${odds}`,
  struck: (hours: number): string =>
    hours ? `The clock struck ${word(hours)}${hours === 12 ? '!' : ''}` : 'The clock never struck',
  loopOf: (place: number, loops: number): string => `Loop ${place} of ${loops}`,
  whyWon: 'Every hour leads to a King',
  whyWonDetail: (first: readonly number[]): string =>
    `A King lay under ${list(first.map(String))}. An hour turns gold when its bottom card belongs to a gold one.`,
  won: 'The clock strikes!',
  wonDetail: (all: number): string => `You won: all ${all} cards are home. That happens one game in 13.`,
  lost: ({ waiting, suits }: Counts): string => {
    if (waiting === 1) return 'One card short!';
    return waiting <= suits + 1 ? 'So close!' : 'The clock has stopped';
  },
  lostDetail: ({ waiting, suits }: Counts): string =>
    `The ${lastKing(suits)} came with ${count(waiting, 'card')} still face down.`,
  why: (loops: number): string => (loops === 1 ? 'A loop sealed it' : `${capital(word(loops))} loops sealed it`),
  whyDetail: (loops: readonly (readonly number[])[]): string =>
    loops.flat().length === 1
      ? `The bottom card at ${cards.hour(at(loops.flat(), 0))} belongs there. Only that card could have turned itself.`
      : `These bottom cards wait for each other and never lead to a King: ${loops.map((loop) => [...loop, loop[0]].join('→')).join(', ')}.`,
};
