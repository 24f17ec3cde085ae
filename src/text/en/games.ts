/** Each game's name, and its two lines in the game list. */
export const games = {
  clock: { name: 'Clock', about: 'Turn each card to its hour before the fourth King comes.', odds: 'Won 1 time in 13' },
  kingmaker: {
    name: 'Kingmaker',
    about: 'A puzzle: crown just the right hours, and turn all twelve gold.',
    odds: '60 levels, and a new puzzle every day',
  },
  peek: {
    name: 'Peek',
    about: 'See the bottom cards, and move the Kings so the clock comes out.',
    odds: 'Can always be won',
  },
  ferris: {
    name: 'Ferris Wheel',
    about: 'Race the countdown to save the riders.',
    odds: 'Won 1 time in 3, if you are quick',
  },
  watch: { name: 'Watch', about: 'Clock with one second chance.', odds: 'Won 37% of the time with the best choice' },
  grandfather: {
    name: "Grandfather's Clock",
    about: 'A game of skill with every card face up. Clock often goes by this name, but this is another game.',
    odds: '98% of deals can be won',
  },
};
