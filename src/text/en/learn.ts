import { KING } from '../../cards/card.ts';
import type { Advice } from '../../session/learning/report.ts';
import { cards } from './cards.ts';
import { word } from './grammar.ts';

const time = (hour: number) => `${word(hour)} o'clock`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Start a lesson, or lay out a real Ace, Two, Three and Four and count their pips together.';
    case 'follows':
      return `Your child follows the light so far, so hold up real cards from Ace to ${cards.rank(next.upTo)} and ask where each goes on a clock.`;
    case 'guesses':
      return `Your child seems to be guessing, so sit together and count the pips on real cards from Ace to ${cards.rank(Math.min(10, next.upTo))}.`;
    case 'mixes':
      return `Your child mixes up ${cards.rank(next.rank)} and ${cards.rank(next.other)}, so lay the two real cards side by side and find what differs.`;
    case 'practise':
      return `Practise the ${cards.rank(next.rank)}: find all four in a real pack, and put them ${next.rank === KING ? 'in the middle of a clock' : `at ${time(next.rank)} on a clock`}.`;
    case 'onward':
      return `It is going well, so play again tomorrow, and let your child lay real cards from Ace to ${cards.rank(next.upTo)} round a plate like a clock.`;
    case 'done':
      return 'Your child knows every card, so deal a real pack round the table and play Clock together.';
  }
}

export const learn = {
  // For the parent.
  about: 'For a child who cannot read yet. Press Start and hand it over.',
  start: 'Start',
  resume: 'Finish the last game',
  help: 'Show the way',
  helps: { fading: 'Less and less', always: 'Always', later: 'After a pause or miss', never: 'No help' },
  suits: 'Suits',
  comesOut: 'A game that comes out',
  arranged: 'Arranged game',
  noVoice: 'This device has no voice for this language, so pictures and chimes show the way.',
  grownUps: 'For grown-ups',
  gate: 'Press these numbers in order:',
  handOver: "Child's screen",
  choices: 'Choices',
  soundOn: 'Turn the sound on',
  who: 'Who is playing?',
  addChild: 'Add a child',
  removeChild: 'Remove this child',
  picture: 'Picture',
  lessons: 'Lessons',
  course: 'Cards to place',
  aboutPath: 'Your child begins with Ace to Four, and the owl places the rest. More ranks come as those are learnt.',
  voice: 'Voice',
  listen: 'Listen',
  silent: 'No voice',
  doubtfulVoice:
    "This device lists voices that may not be installed. Pick one and listen: if it sounds English, install the language in the device's text-to-speech settings.",
  silentMode: 'On an iPhone, Silent Mode mutes the chimes.',
  progress: 'Progress',
  next: 'What to do next',
  alwaysShown: 'The way is set to be shown always, so no try can count until you change that.',
  faces: {
    fox: 'Fox',
    panda: 'Panda',
    frog: 'Frog',
    rabbit: 'Rabbit',
    lion: 'Lion',
    monkey: 'Monkey',
    koala: 'Koala',
    unicorn: 'Unicorn',
  },
  courses: { path: 'A few at a time', all: 'All of them' },
  verdicts: {
    known: 'Knows it',
    learning: 'Getting there',
    practise: 'Needs practice',
    guided: 'Only guided',
    unmet: 'Not tried yet',
  },
  advice: (next: Advice): string => advice(next),
  standing: (lessons: number, upTo: number): string =>
    `Lessons so far: ${lessons}. The path has reached Ace to ${cards.rank(upTo)}.`,
  alone: (right: number, tries: number): string => `Alone: ${right} of ${tries}`,
  guided: (tries: number): string => `Guided: ${tries}`,
  judged: (run: number): string =>
    `A try counts only if the answer was not showing. “Knows it” takes ${word(run)} right in a row, in more than one lesson, with no other card sent to that hour.`,
  unjudged: (lessons: number): string => `Lessons with no record of the tries count for nothing here: ${lessons}.`,
  stickers: (won: number): string => `Sticker clock: ${won} of 13 stickers`,

  // Spoken to a small child by a synthetic voice.
  hello: "Let's play!",
  begin: 'Press the card in the middle.',
  where: 'Where does it go?',
  ask: (rank: number): string => `${cards.rank(rank)}. ${learn.where}`,
  way: (rank: number): string => `${cards.rank(rank)} goes to ${rank === KING ? 'the middle' : time(rank)}.`,
  name: (rank: number): string => `${cards.rank(rank)}.`,
  count: "Let's count.",
  countOn: "Let's count on from ten.",
  /** One step of counting aloud, from 1 to 12. */
  number: (number: number): string => word(number),
  crown: 'Look for the crown.',
  time: (hour: number): string => `It's ${time(hour)}!`,
  mine: 'My turn. Watch me!',
  sticker: (rank: number): string => `A sticker for ${rank === KING ? 'the King' : time(rank)}!`,
  wellDone: 'Well done!',
  finished(hours: number): string {
    if (hours === 0) return 'The King is home.';
    if (hours === 12) return 'You finished the whole clock!';
    return hours === 1 ? 'You finished one hour!' : `You finished ${word(hours)} hours!`;
  },
  again: 'Play again',
};
