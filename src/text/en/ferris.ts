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
  hub: (kings: number): string => `Gondola 13, with a sheep: ${kings} of 4 Kings`,
  wreck: (gondola: number): string => `Gondola ${gondola}: blown up`,
  bang: (gondola: number): string => `Bang! Gondola\u00a0${gondola} blows up.`,
  shortFuse: (gondola: number): string => `One more card blows up gondola ${gondola}!`,
  timeLeft: (seconds: number): string => `${count(seconds, 'second')} left.`,
  timeUp: 'Time is up!',
  timeUpDetail: 'All twelve gondolas blow up. Everyone floats down by parachute.',
  lostDetail: 'Its rider floats down by parachute.',
  won: 'Everyone is safe!',
  wonDetail: 'The fourth King came in time.',
  question: 'Now, where did the bomber hide? Choose a gondola.',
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
  fatal: (rank: number): string => `The fourth ${cards.rank(rank)}!`,
  holdOn: 'Hold on tight!',
  riddle: {
    find: 'Find the bomber',
    where: 'Where did the bomber hide?',
    choose: 'Choose a gondola.',
    clue: 'A clue',
    notHim: 'Not in that one',
    think: 'Think it over',
    clues: [
      'Would he sit in a gondola that could blow up?',
      'Look for a gondola with no fuse, and a view of all the cards.',
    ] as readonly string[],
  },
  /** What the bomber says on the telephone. Each is one short line. */
  caller: {
    says: 'The caller says:',
    begin: ['Round and round we go!', 'Care for a ride?', 'What a lovely night for a bang.'] as readonly string[],
    king: [
      "One King. Beginner's luck.",
      'Two Kings? Slow down!',
      'Three! You will never find the last.',
    ] as readonly string[],
    bang: [
      'Pop! I do love that sound.',
      'Oops. There goes another.',
      'Only an empty one. This time.',
    ] as readonly string[],
    danger: ['What a short fuse that is!', 'I hope they like heights.'] as readonly string[],
    hurry: 'Tick, tock! Tick, tock!',
    lost: 'My game! Shall we play again?',
    won: 'Bah! But you will never find me.',
    caught: 'And it was such a good costume!',
  },
  /** The first ride. A `line` is the bomber's. */
  story: {
    arranged: 'The story: an arranged deal',
    again: 'See the story again',
    pickUp: 'Pick up',
    race: 'Save them!',
    ring: {
      title: 'Ring, ring!',
      detail: 'Your friends have just gone up on the big wheel, and someone is calling you.',
    },
    call: { title: 'A voice you do not know', line: 'Have you a pack of cards? Good. Let us play a little game.' },
    rules: {
      title: 'The game is called Clock',
      line: 'Send each card to the gondola with its number. Why? You will see.',
    },
    twos: [
      'That is all there is to it.',
      'A Two. How nice.',
      'Another Two! Do go on.',
      'Three Twos. I wonder what a fourth would do…',
    ] as readonly string[],
    empty: 'Nobody was in it. Did I forget to say? Four of a kind does that.',
    fuses: {
      title: 'The gondolas have fuses!',
      detail: 'Pip the rabbit is in 1, Bruno the bear is in 3, and a sheep is in 13.',
    },
    terms: 'Find all four Kings first',
    promise: (seconds: number): string =>
      seconds ? `Then I will let them down. You have ${count(seconds, 'second')}.` : 'Then I will let them down.',
  },
  help: {
    send: "Send each card to its gondola: tap the gondola, drag the card or press the card's key. An Ace is 1, a Jack 11, a Queen 12 and a King 13.",
    fuse: 'Each card shortens the fuse. The fourth blows the gondola up, and you lose if it has a rider.',
    kings: 'Turn up all four Kings first, and everyone is safe.',
    time: 'The countdown starts with the first card. At zero, all twelve gondolas blow up. Press Riders to change it or turn it off.',
    credit:
      'After a game in chapter 45 of the manga Yu-Gi-Oh! by Kazuki Takahashi. The pictures and words here are our own.',
  },
};
