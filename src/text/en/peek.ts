import type { Card } from '../../cards/card.ts';
import { capital } from '../grammar.ts';
import { cards } from './cards.ts';
import { count, list, word } from './grammar.ts';

export const peek = {
  title: 'Where should the Kings go?',
  aim: 'Exchange Kings with bottom cards until every hour is gold: it then leads to a King.',
  chosen: (king: Card): string => `Now choose a bottom card for the ${cards.card(king)}.`,
  chooseKing: 'Choose a King first.',
  king: (king: Card, hour: number): string => `${cards.card(king)}, at ${cards.hour(hour)}`,
  bottom: (card: Card, hour: number): string => `Bottom card at ${cards.hour(hour)}: ${cards.card(card)}`,
  exchanged: (king: Card, hour: number, card: Card): string =>
    `${cards.card(king)} exchanged with the ${cards.card(card)} at ${cards.hour(hour)}.`,
  score: (exchanges: number, par: number): string => `${count(exchanges, 'exchange')} · par ${par}`,
  start: 'Start clock',
  asItLies: 'It comes out as it lies',
  gold: (hours: number): string => `${hours} of 12 hours ${hours === 1 ? 'leads' : 'lead'} to a King.`,
  loopsTitle: (loops: number): string =>
    loops ? `${capital(word(loops))} ${loops === 1 ? 'loop' : 'loops'} to break` : 'No loop is left',
  loops: (loops: readonly (readonly number[])[]): string =>
    `A King under any one hour breaks its loop: ${list(loops.map((loop) => [...loop, loop[0]].join('→')))}.`,
  solved: 'Every hour leads to a King. Start the clock!',
  bestTitle: 'A best move',
  best: (king: Card, hour: number): string => `Put the ${cards.card(king)} under ${cards.hour(hour)}.`,
  lessonTitle: 'These hours wait for each other',
  lesson: 'Their bottom cards make a loop. Tap a King, then one of the glowing cards.',
  won: (exchanges: number, par: number): string => (exchanges === par ? 'Solved at par!' : 'It came out!'),
  wonDetail: (exchanges: number, par: number): string =>
    exchanges === par
      ? `${count(exchanges, 'exchange')}: it cannot be done in fewer.`
      : `You made ${count(exchanges, 'exchange')}. It can be done in ${par}.`,
  lost: 'A loop was left',
  lostDetail: (cards: number): string => `${count(cards, 'card')} stayed face down. Undo, and try again.`,
  difficulty: 'Difficulty (par)',
  help: {
    look: 'You can see the 13 bottom cards and the four Kings. The bottom cards alone decide whether Clock comes out.',
    loop: 'Each hour points to where its bottom card belongs. Hours that point round in a loop will never finish.',
    exchange: 'Tap or drag a King to exchange it with a bottom card. That hour now points to the centre.',
    start: 'When no loop is left, start the clock. Par is the fewest exchanges that can do it: one for each loop.',
    par: "To choose a par from 1 to 6, press the deal's name.",
  },
};
