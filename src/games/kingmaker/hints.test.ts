import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberedDeck } from '../../cards/shuffle.ts';
import { HOURS } from '../../engine/table.ts';
import { solutionsOf } from '../clock/gold.ts';
import { hintFor, hintsFor, markHint } from './hints.ts';
import { unbrokenLoops } from './loops.ts';
import { keep, NO_MARKS } from './marks.ts';
import { gradePuzzle, levelPuzzle } from './puzzles.ts';
import { waitsOf } from './rules.ts';
import { darkHours } from './standing.ts';

const without = (hours, gone) => hours.filter((hour) => !gone.includes(hour));
const sets = (size, hours) =>
  size === 0 ? [[]] : hours.flatMap((hour, i) => sets(size - 1, hours.slice(i + 1)).map((rest) => [hour, ...rest]));

/** Holds a hint to what its kind claims, from the loops that it shows wherever it shows its reason. */
function isTrue({ kind, loops, hours, through }, { waits, kings, crowned }, { ruledOut }) {
  const dark = darkHours(waits, crowned);
  const open = without(dark, ruledOut);
  const left = kings - crowned.length;
  const solutions = solutionsOf(waits).filter((solution) => without(crowned, solution).length === 0);
  const unmarked = solutions.filter((solution) => without(without(solution, crowned), open).length === 0);
  const breaking = (among) =>
    sets(Math.min(left, among.length), among).filter((set) => loops.every((loop) => loop.some((h) => set.includes(h))));
  const sharing = (some) => unbrokenLoops(waits, crowned).filter((loop) => loop.some((h) => some.includes(h)));
  const [hour] = hours;
  const onlyOne = (holds) => open.includes(through) && `${dark.filter(holds)}` === `${through}`;
  const claims = {
    loop: () => without(loops[0], hours).every((h) => ruledOut.includes(h)),
    misplaced: () => crowned.includes(hour) && breaking(HOURS).length === 0,
    'wrong-mark': () =>
      ruledOut.includes(hour) && breaking(open).length === 0 && solutions.some((solution) => solution.includes(hour)),
    'waits-for-itself': () => waits[hour - 1].includes(hour),
    'last-on-loop': () => `${without(loops[0], ruledOut)}` === `${hour}`,
    'lone-loop': () => loops[0].includes(hour) && sharing(loops[0]).length === 1,
    crossing: () => left === 1 && `${breaking(open)}` === `${hour}`,
    'any-will-do': () => without(loops[0], ruledOut).every((h) => unmarked.some((solution) => solution.includes(h))),
    'separate-loops': () => loops.length === left && without(hours, breaking(open).flat()).length === hours.length,
    'leads-only-to': () => onlyOne((other) => waits[hour - 1].includes(other)),
    'reached-only-from': () => onlyOne((other) => waits[other - 1].includes(hour)),
    'leaves-too-many': () => !breaking(open).flat().includes(hour),
  };
  const isLoop = (loop) => loop.every((h, i) => dark.includes(h) && waits[h - 1].includes(loop[(i + 1) % loop.length]));
  return loops.length > 0 && hours.length > 0 && loops.every(isLoop) && claims[kind]();
}

/** Does as the hints advise until there are none, and gives their kinds. */
function follow(waits, crowned = [], marks = NO_MARKS) {
  const kings = solutionsOf(waits)[0].length;
  const kinds = [];
  for (let steps = 0; steps < 80; steps++) {
    const standing = { waits, kings, crowned };
    const hint = hintFor(standing, marks);
    if (!hint) break;
    expect([hint].filter(() => !isTrue(hint, standing, marks))).toEqual([]);
    kinds.push(hint.kind);
    marks = markHint(marks, hint);
    if (hint.advice === 'crown') crowned = [...crowned, ...hint.hours];
    if (hint.advice === 'take-back') crowned = without(crowned, hint.hours);
  }
  expect([darkHours(waits, crowned), crowned.length]).toEqual([[], kings]);
  return kinds;
}

const waitsIn = ({ deal, forks }) => waitsOf(deal.deck, forks);

test('true hints alone solve every graded level, each by a reason and without a step back', () => {
  const kinds = Array.from({ length: 56 }, (_, i) => follow(waitsIn(levelPuzzle(i + 5)))).flat();
  expect([...new Set(kinds)].sort()).toEqual([
    'crossing',
    'last-on-loop',
    'leads-only-to',
    'leaves-too-many',
    'loop',
    'reached-only-from',
    'separate-loops',
  ]);
});

test('a Sunday with no short reason at some step is given a longer one', () => {
  const waits = waitsIn(gradePuzzle(7, 7_000_653_201));
  expect(follow(waits)).not.toContain('any-will-do');
});

test('the first three lessons are hinted by their own ideas', () =>
  expect([1, 2, 3].map((level) => follow(waitsIn(levelPuzzle(level))))).toEqual([
    ['waits-for-itself'],
    ['loop', 'lone-loop'],
    ['waits-for-itself', 'loop', 'lone-loop'],
  ]));

test('true hints solve any deal that can be won, from any Kings, kept loops and hours ruled out', () => {
  const hours = fc.shuffledSubarray([...HOURS]);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e9 }),
      hours,
      hours,
      hours,
      hours,
      (deal, forks, crowned, ruledOut, kept) => {
        const waits = waitsOf(numberedDeck(deal), forks);
        const [solution] = solutionsOf(waits);
        fc.pre(solution !== undefined);
        const loops = unbrokenLoops(waits).filter((_, i) => kept.includes(i + 1));
        follow(waits, crowned.slice(0, solution.length), { loops, ruledOut });
      },
    ),
  );
});

test('a hint starts from the loops that are kept, and shows a new one only when they lead no further', () => {
  const standing = { waits: waitsIn(levelPuzzle(5)), kings: 1, crowned: [] };
  expect(hintFor(standing).kind).toBe('loop');
  for (const loop of unbrokenLoops(standing.waits))
    expect(hintFor(standing, keep(NO_MARKS, loop))).toMatchObject({ advice: 'rule-out', loops: [loop] });
});

test('a misplaced King, and an hour wrongly ruled out, come with the loop that shows the mistake', () => {
  const waits = waitsIn(levelPuzzle(4));
  expect(hintsFor({ waits, kings: 1, crowned: [7] })).toMatchObject([
    { kind: 'misplaced', hours: [7], loops: [[2, 6, 10]] },
  ]);
  expect(hintFor({ waits, kings: 1, crowned: [] }, { loops: [], ruledOut: [2, 7] })).toMatchObject({
    kind: 'wrong-mark',
    hours: [2],
    loops: [[2, 7]],
  });
});
