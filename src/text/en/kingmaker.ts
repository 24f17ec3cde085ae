import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import type { Entry } from '../../session/entry.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import { capital } from '../grammar.ts';
import { cards } from './cards.ts';
import { count, list, word } from './grammar.ts';
import { play } from './play.ts';

type Hours = readonly number[];
export type Saying = readonly [title: string, detail: string];

const all = (hours: Hours) => list(hours.map(String));
const kings = (number: number) => `${word(number)} ${number === 1 ? 'King' : 'Kings'}`;

/** "2 hints and 1 King taken back". */
function slips(solve: Play): string {
  const { hints, takenBack } = slipsOf(solve);
  const some = [hints && count(hints, 'hint'), takenBack && `${count(takenBack, 'King')} taken back`];
  return list(some.flatMap((slip) => slip || [])) || 'help';
}

export const kingmaker = {
  aim: (given: number): Saying => ['Turn every hour gold', `Crown ${word(given)} ${given > 1 ? 'hours' : 'hour'}.`],
  /** Levels 1 to 4, each with the hours that it is about. */
  lesson: (level: number, hours: Hours): Saying =>
    at<Saying>(
      [
        [
          'Turn every hour gold',
          `An hour waits for the hour on its card. ${hours} waits for itself: tap it to crown it.`,
        ],
        ['A loop needs a King', `${all(hours)} wait for each other. Crown any one of them.`],
        ['A fork waits for both', `${hours} shows two cards. It turns gold only when both of those hours are gold.`],
        ['One King, two loops', 'Find the hour that lies on both.'],
      ],
      level - 1,
    ),
  progress: (gold: number, kingsLeft: number): Saying => [
    `${gold} of 12 ${gold === 1 ? 'is' : 'are'} gold`,
    `${capital(kings(kingsLeft))} left.`,
  ],
  stuck: ['This loop has no King', 'Tap a crowned hour to take its King back.'] as Saying,
  noKing: 'No King is left. Take one back first.',
  allGold: 'All twelve are gold',
  solved: (solve: Play): Saying =>
    isFlawless(solve) ? ['Flawless!', 'No hint, and no King taken back.'] : ['Solved!', `With ${slips(solve)}.`],

  toolsName: 'What a tap does',
  /** They stand under an icon, with room for about eight letters. */
  tools: { crown: 'Crown', look: 'Look', pencil: 'Rule out' },
  using: { look: 'Tap an hour to see its arrows.', pencil: 'Tap an hour to rule it out, or to rub the mark out.' },
  waits: (hour: number, waits: Hours): string =>
    `${cards.hour(hour)} waits for ${list(waits.map((other) => (other === hour ? 'itself' : String(other))))}`,
  awaited: (by: Hours): string =>
    by.length ? `${all(by)} ${by.length > 1 ? 'wait' : 'waits'} for it.` : 'No dark hour waits for it.',
  state: (hour: number, state: 'crowned' | 'gold'): string => `${cards.hour(hour)} is ${state}`,
  ruledOut: (hour: string): string => `${hour}, ruled out`,
  loop: (loop: Hours): string => `Loop: ${[...loop, loop[0]].join(' to ')}.`,
  crowned: (hour: number, spread: Hours): string =>
    `${cards.hour(hour)} crowned.${spread.length ? ` Gold spreads to ${all(spread)}.` : ''}`,
  takenBack: (hour: number): string => `King taken back from ${cards.hour(hour)}.`,

  nextLevel: 'Next level',
  nextPuzzle: 'Next puzzle',
  share: 'Share',
  pickGrade: 'Play on at any grade',
  levels: 'Levels',
  lessons: 'Lessons',
  today: "Today's puzzle",
  endless: 'Another',
  anotherOf: (grade: number): string => `Another puzzle of grade ${grade}`,
  marks: { solved: 'Solved', flawless: 'Flawless' },
  tally: (solved: number, of: number, flawless: number): string => `${solved} of ${of} solved · ${flawless} flawless`,

  /** One line for the history. */
  result: (entry: Play): string =>
    entry.outcome !== 'won' ? 'Unsolved' : isFlawless(entry) ? 'Flawless' : `Solved with ${slips(entry)}`,
  /** The day or level and how clean the solve was, and nothing of the answer. */
  shared(entry: Play & Pick<Entry, 'origin'>): string {
    const { day, level, grade, kings: given = 0 } = entry.score;
    const name = day ? play.day(makeDay(day)) : level ? play.level(level) : grade && play.grade(grade);
    const how = `${'👑'.repeat(given)} ${kingmaker.result(entry)}${entry.origin === 'replay' ? ', on a replay' : ''}`;
    return [name, entry.outcome === 'won' ? how : 'Can you turn every hour gold?'].filter(Boolean).join(' · ');
  },

  keys: {
    hour: 'Crown that hour, or take its King back',
    look: 'Look, or crown again',
    pencil: 'Rule out, or crown again',
  },
};
