import { expect, test } from 'vitest';
import { makeCsv } from '../../odds/workings/csv.ts';
import { rowsOf, SCORES, scoresOf } from './class.ts';
import { readPaste } from './paste.ts';

const GAMES = scoresOf([3, 12, 0, 7, 3, 10]);
const COUNTS = [4, 0, 9, 6, 5, 8, 7, 15, 3, 6, 7, 9, 2];
const TOTALS = { hours: COUNTS, lost: 0 };

test.each([
  '3\n12\n0\n7\n3\n10',
  '\ufeffHours\r\n3\r\n12\r\n\r\n0\r\n7\r\n3\r\n10\r\n',
  'Class 7B\n\nHours\n3\n12\n0\n7\n3\n10',
  'Class 7B\nFirst\tSecond\n3\t12\n0\t7\n3\t10',
  '3 12  0 7\n3 10',
  '3, 12, 0, 7, 3, 10',
  '３、１２、０、７、３、１０',
  '3,0\n12,0\n0,0\n7,0\n3,0\n10,0',
  '"3"\n"12.00"\n"0"\n"07"\n"3"\n"10"',
  'Class 7B\n\nName;Game 1;Game 2\nAnn;3;12\n"Lee; Bo";0;7\nAbsent;;\nCy;3;10',
  'Name,1,2,3\nAnn,3,12,0\nBo,7,3,10',
  'Ann &amp; Bo,3.00E+00,12\nCy,0.00E+00,7\nDi,3.00E+00,10',
  'No.\tFirst\tSecond\n1\t3\t12\n2\t0\t7\n3\t3\t10',
])('%j is the same six games', (pasted) => expect(readPaste(pasted, 'games').scores).toEqual(GAMES));

test.each([
  COUNTS.join('\n'),
  SCORES.map((hours) => `${COUNTS[hours]}\t${hours}`).join('\n'),
  `Games\t${COUNTS.join('\t')}`,
  `Hours\t${SCORES.join('\t')}\nGames\t${COUNTS.map((games) => games || '').join('\t')}`,
  `Hours;Games\n${SCORES.map((hours) => `${hours};${COUNTS[hours]}`).join('\n')}`,
  SCORES.flatMap((hours) => (COUNTS[hours] ? `${hours},${COUNTS[hours]}` : []))
    .toReversed()
    .join('\n'),
])('%j is the same totals', (pasted) => expect(readPaste(pasted, 'totals').scores).toEqual(TOTALS));

test.each(['en', 'de'])('an export in %s is read back, with its classes added up', (locale) => {
  const classes = [
    { name: '7', entries: [{ hours: COUNTS, lost: 5 }] },
    { name: 'Müller, 8a', entries: [12, 0] },
  ];
  const csv = makeCsv(rowsOf(classes), locale);
  expect(readPaste(csv, 'totals').scores).toEqual(scoresOf(classes.flatMap(({ entries }) => entries)));
  expect(readPaste(csv, 'games')).toEqual({ problems: [{ kind: 'like-totals' }] });
});

test('whatever is left out is named', () => {
  expect(readPaste('No.\tName\tHours\n1\tAnn\t3\n2\tBo\t4\n3\tCy\t5', 'games').skipped).toEqual([
    'No.',
    'Name',
    'Hours',
    'Ann',
    '1–3',
  ]);
});

test('every bad entry is named by its line, and nothing is taken', () => {
  const bad = (line, text) => ({ kind: 'bad-hours', line, text });
  expect(readPaste('-1\n3\n\n13\nl2\n6,5\n4\n5', 'games')).toEqual({
    problems: [bad(1, '-1'), bad(4, '13'), bad(5, 'l2'), bad(6, '6,5')],
  });
  expect(readPaste('0\t4\n13\t2\n5\tx', 'totals')).toEqual({
    problems: [bad(2, '13'), { kind: 'bad-count', line: 3, text: 'x' }],
  });
});

test.each(['Hours\nn/a\n3\n4', 'Name\tHours\nAnn\tn/a\nBo\t4'])(
  'a word under the heading of %j is no heading',
  (pasted) => expect(readPaste(pasted, 'games')).toEqual({ problems: [{ kind: 'bad-hours', line: 2, text: 'n/a' }] }),
);

test.each([
  ['Hours', 'games', 'no-numbers'],
  [SCORES.join('\n'), 'totals', 'not-totals'],
  ['1\n2\n3', 'totals', 'not-totals'],
  ['3\t4\t50\n5\t4\t50', 'totals', 'not-totals'],
  ['0\t100000\n1\t1', 'totals', 'too-many'],
  ['1\n'.repeat(2e6), 'games', 'too-many'],
])('refusal %#', (pasted, kind, problem) => expect(readPaste(pasted, kind)).toEqual({ problems: [{ kind: problem }] }));
