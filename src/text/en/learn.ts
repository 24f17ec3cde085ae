import { KING } from '../../cards/card.ts';
import { cards } from './cards.ts';
import { word } from './grammar.ts';

const time = (hour: number) => `${word(hour)} o'clock`;

export const learn = {
  // For the parent.
  about: 'For a child who cannot read yet. Press Start and hand it over.',
  start: 'Start',
  resume: 'Finish the last game',
  help: 'Show the way',
  helps: { always: 'Always', later: 'After a pause or miss', never: 'No help' },
  suits: 'Suits',
  comesOut: 'A game that comes out',
  arranged: 'Arranged game',
  practice: 'Which cards need practice?',
  noVoice: 'This device has no voice for this language, so pictures and chimes show the way.',
  stop: 'Stop the lesson',
  keepPlaying: 'Keep playing',

  // Spoken to a five-year-old by a synthetic voice.
  hello: "Let's play!",
  begin: 'Press the card in the middle.',
  where: 'Where does it go?',
  ask: (rank: number): string => `${cards.rank(rank)}. ${learn.where}`,
  way: (rank: number): string => `${cards.rank(rank)} goes to ${rank === KING ? 'the middle' : time(rank)}.`,
  tell: (rank: number): string => `${cards.rank(rank)}. ${learn.way(rank)}`,
  count: "Let's count.",
  countOn: "Let's count on from ten.",
  /** One step of counting aloud, from 1 to 12. */
  number: (number: number): string => word(number),
  crown: 'Look for the crown.',
  time: (hour: number): string => `It's ${time(hour)}!`,
  wellDone: 'Well done!',
  finished(hours: number): string {
    if (hours === 0) return 'The King is home.';
    if (hours === 12) return 'You finished the whole clock!';
    return hours === 1 ? 'You finished one hour!' : `You finished ${word(hours)} hours!`;
  },
  again: 'Play again',
};
