import { number } from './grammar.ts';

/** Each game's two lines on the shelf, and how far she has come in it. */
export const shelf = {
  clock: { about: 'Turn each card to its hour before the fourth King comes.', odds: 'Won 1 time in 13' },
  kingmaker: {
    about: 'A puzzle: crown just the right hours, and turn all twelve gold.',
    odds: '60 levels, and a new puzzle every day',
  },
  peek: {
    about: 'See the bottom cards, and move the Kings so the clock comes out.',
    odds: 'Can always be won',
  },
  ferris: {
    about: 'Race the countdown to save the riders.',
    odds: 'Won 1 time in 3, if you are quick',
  },
  watch: { about: 'Clock with one second chance.', odds: 'Won 37% of the time with the best choice' },
  grandfather: {
    about: 'A game of skill with every card face up. Clock often goes by this name, but this is another game.',
    odds: '98% of deals can be won',
  },
  learn: 'For a child, with nothing to read',
  calm: 'A bedside clock that plays by itself',

  levels: (solved: number, levels: number): string => `${solved} of ${levels} levels`,
  wonOf: (won: number, played: number): string => `Won ${number(won)} of ${number(played)}`,
  stickers: (won: number, all: number): string => `${won} of ${all} stickers`,
};
