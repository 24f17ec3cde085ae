import { count } from './grammar.ts';

/** Today and the album. */
export const today = {
  sameForAll: 'The same cards for everyone',
  grade: (grade: number, grades: number): string => `A puzzle, grade\u00a0${grade}\u00a0of\u00a0${grades}`,
  carryOn: 'Carry on',
  underWay: 'Under way',
  played: 'Played',
  run: (days: number): string => (days === 1 ? 'One day played' : `${count(days, 'day')} running`),
  longestRun: (days: number): string => `Longest run: ${count(days, 'day')}`,
  newEachDay: 'A new clock and puzzle each day.',
  share: 'Share today',
  earlier: 'Earlier month',
  later: 'Later month',

  album: (found: number, faces: number): string => `Album: ${found} of ${faces}`,
  albumAbout:
    'Clock has thirteen endings, all equally likely, and each has a face. The first play of a random deal, or of a day’s, earns one.',
  filled: (games: number): string => `You filled the album in ${count(games, 'game')}. It takes 41 on average.`,
  notFound: 'Not found yet',
  /** By the hours struck, from none. */
  faces: 'Moon,Sun,Alarm,Station,Fob watch,Flower,Helm,Mantel,Teapot,Tower,Owl,Star,Cuckoo'.split(
    ',',
  ) as readonly string[],
  newFace: (name: string): string => `New: ${name}`,
  addsNothing: (replay: boolean): string => (replay ? 'A replay earns no face' : 'A chosen deal earns no face'),
  toPuzzle: 'The day’s puzzle',
};
