import { type Card, rankOf } from '../../cards/card.ts';
import { cards } from './cards.ts';
import { count, list, number, percent, word } from './grammar.ts';

export const ferris = {
  ready: 'Save the riders!',
  aim: "Find all four Kings before a rider's gondola blows up.",
  ridersAt: (gondolas: readonly number[]): string =>
    `${gondolas.length === 1 ? 'The rider is in gondola' : 'The riders are in gondolas'} ${list(gondolas.map(String))}.`,
  start: 'Start',
  startAtHub: 'Start with gondola 13, in the middle.',
  resume: 'Carry on',
  paused: 'Paused',
  pausedDetail: 'The cards and the time stand still.',
  goesTo: (rank: number): string => `${cards.rank(rank)} goes to gondola ${rank}`,
  turned: (card: Card): string => `${cards.card(card)} goes to gondola ${rankOf(card)}.`,
  notThere: (rank: number): string => `Not there. ${ferris.goesTo(rank)}.`,
  gondola: (gondola: number, rider: boolean, placed: number): string =>
    `Gondola ${gondola}${rider ? ', with a rider' : ''}: ${placed} of 4 cards`,
  wreck: (gondola: number): string => `Gondola ${gondola}: blown up`,
  bang: (gondola: number): string => `Bang! Gondola\u00a0${gondola} blows up.`,
  shortFuse: (gondola: number): string => `One more card blows up gondola ${gondola}!`,
  timeLeft: (seconds: number): string => `${count(seconds, 'second')} left.`,
  timeUp: 'Time is up!',
  timeUpDetail: 'All twelve gondolas blow up. Everyone floats down by parachute.',
  lostDetail: 'Its rider floats down by parachute. Try again!',
  won: 'Everyone is safe!',
  wonDetail: 'The fourth King came in time.',
  question: 'Now, where did the bomber hide? Choose a gondola.',
  /** Under an icon, with room for about seven letters. */
  tell: 'Answer',
  caught: 'Caught! In gondola 13',
  missed: 'The bomber hid in 13',
  answer: 'It was the only safe gondola, and it had a view of the cards.',
  /** Under an icon, with room for about seven letters. */
  setUp: 'Riders',
  setUpTitle: 'Riders and countdown',
  riders: 'Gondolas with riders',
  odds: (riders: number, oneIn: number): string =>
    `With ${riders === 1 ? 'one rider' : `${word(riders)} riders`} and time enough, you win exactly 1 game in ${oneIn} (${percent(1 / oneIn, 1)}).`,
  countdown: 'Countdown',
  seconds: (seconds: number): string => (seconds ? `${number(seconds)} s` : 'None'),
  nextDeal: 'Changes start with the next deal.',
  help: {
    send: "Send each card to its gondola: tap the gondola, drag the card or press the card's key. An Ace is 1, a Jack 11, a Queen 12 and a King 13.",
    fuse: 'Each card shortens the fuse. The fourth blows the gondola up, and you lose if it has a rider.',
    kings: 'Turn up all four Kings first, and everyone is safe.',
    time: 'The countdown starts with the first card. At zero, all twelve gondolas blow up. Press Riders to change it or turn it off.',
    credit:
      'After a game in chapter 45 of the manga Yu-Gi-Oh! by Kazuki Takahashi. The pictures and words here are our own.',
  },
};
