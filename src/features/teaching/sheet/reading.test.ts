import { describe, expect, test } from 'vitest';
import { addItem, SCORES } from '../../../records/classes.ts';
import { makeCsv, spreadsheetStyle } from '../../../records/csv.ts';
import { resultOf, rowsOf, scoresIn, scoresOf } from '../tally.ts';
import { cutSheet } from './cells.ts';
import { layoutOf, readSheet, withTick } from './reading.ts';

/** In these sheets ⇥ is a tab, and " / " a new line. */
const sheetOf = (text) => cutSheet(text.replaceAll('⇥', '\t').replaceAll(' / ', '\n'));

function read(text, kind) {
  const sheet = sheetOf(text);
  return readSheet(sheet, layoutOf(sheet, kind));
}

/** The scores, or what stands in their way. */
function outcome(text, kind) {
  const { obstacle, scores } = read(text, kind);
  return obstacle ?? scores;
}

function resultIn(text, kind) {
  const { obstacle, scores } = read(text, kind);
  const { wins, games } = resultOf(scores);
  return obstacle ?? `${wins} in ${games}`;
}

describe('a cell for each game', () => {
  test.each([
    '3 / 12 / 0 / 7 / 3 / 10',
    '\ufeffHours\r\n3\r\n12\r\n\r\n0\r\n7\r\n3\r\n10\r\n',
    'Class 7B / Hours / n/a / 3 / 12 / 0 / 7 / 3 / 10',
    'Year 7 / 3 / 12 / 0 / 7 / 3 / 10 / 35',
    'Class 7B / First⇥Second / 3⇥12 / 0⇥7 / 3⇥10',
    '3 12  0 7 / 3 10',
    '3, 12, 0, 7, 3 and 10.',
    '３、１２、０、７、３、１０',
    '3,0 / 12,0 / 0,0 / 7,0 / 3,0 / 10,0',
    '"3" / "12.00" / "0" / "07" / "3" / "10"',
    'Class 7B /  / Name;Game 1;Game 2 / Ann;3,0;12,0 / "Lee; Bo";0;7 / Di;; / Cy;3;10',
    'Name,1,2,3 / Ann,3,12,0 / Bo,7,3,10',
    ',1,2,3,Total / Ann,3,12,0,15 / Bo,7,3,10,20',
    'Name,Hours struck,, / ,1,2,3 / Ann,3,12,0 / Bo,7,3,10',
    'Name,Hours struck,, / Ann,3,12,0 / Bo,7,3,10',
    'My game⇥1⇥2⇥3⇥4⇥5⇥6 / Hours struck⇥3⇥12⇥0⇥7⇥3⇥10',
    'No.⇥First⇥Second / 1⇥3⇥12 / 2⇥0⇥7 / 3⇥3⇥10',
    '1⇥3⇥12 / 2⇥0⇥7 / 3⇥3⇥10',
    'Date,3,March / Name,Guess,Game 1,Game 2,Wins / Ann,10,3,12,1 / Bo,5,0,7,0 / Cy,2,3,10,0 / Average,6,2,10,0',
    'Name,Game 1,Game 2,House / Ann,3,12,2 / Max,0,7,1 / George Best,3,10,4 / Total,6,29,7',
    'Name,Game 1,Game 2,Game 3 / Ann,3,12,absent / Bo,-,0,7 / Di,absent,absent,absent / Cy,3,,10',
    'Name,Game 1,Game 2 / Sam 1,3,12 / Sam 2,0,7 / Desk 4,3,10',
    'Name,Game 1,Game 2,Notes / Ann,3,12,"lost a card,\nfound it" / Bo,0,7,did 2 riffles / Cy,3,10,',
    'Name,Mon,Tue / Ann,3,12 / Bo,0,7 / Cy,3,10',
    'Name,Game,Hours / Ann,1,3 / Ann,2,12 / Bo,1,0 / Bo,2,7 / Cy,1,3 / Cy,2,10',
    'Ann,1,3 / Ann,2,12 / Bo,1,0 / Bo,2,7 / Cy,1,3 / Cy,2,10',
    'Ann,3,12,15,7.5 / Bo,0,7,7,3.5 / Cy,3,10,13,6.5',
    'Ann,3,12,1 / Bo,0,7,0 / Cy,3,10,0',
    'Ann,3,12 / Bo,0,7 / Cy,3,10 / ,6,29 / ,2,9.67',
    'Ann,14,3,12 / Bo,13,0,7 / Cy,12,3,10',
    ',Ann,Max,Cy,Total / Guess,5,10,2,17 / Game 1,3,0,3,6 / Game 2,12,7,10,29 / Wins,1,0,0,1',
    'Timestamp,Name,Hours (12 = win),Kings seen / 3/3/2027 10:01,A,3,4 / 3/3/2027 10:02,B,12,4 / ,C,0,4 / ,D,7,4 / ,E,3,4 / ,F,10,4',
    '7A / Name,Game 1,Game 2 / Ann,3,12 /  / 7B / Name,Game 1,Game 2 / Bo,0,7 / Cy,3,10',
    'Nr.;Name;Klasse;Spiel 1;Spiel 2;Summe / 4;Jö;7;3;12;15 / 9;Bo;7;0;7;7 / 2;Cy;7;3;10;13 / ;Mittelwert;;2,0;9,7;11,7',
    'N°;Élève;Âge;Partie 1;Partie 2 / 4;Zoé;11;3;12 / 9;Bo;12;0;7 / 2;Cy;11;3;10 / ;Moyenne;;2;10',
    '番号,名前,1回目,2回目,合計 / 4,田中,3,12,15 / 9,勝田,0,7,7 / 2,佐藤,3,10,13',
    'Ann 3, 12, 0 / Mary Jo 7, 3, 10',
    'Ann: 3 12 0 / Bo:7,3,10',
    'Ann - 3, 12 / Bo - 0 / Cy absent / Di - 7, 3, 10',
    '1. Ann 3 12 / 2. Bo 0 7 / 3. Cy 3 10',
    'Ann: 3, Bo: 12, Cy: 0, Di: 7, Ed: 3, Flo: 10',
    'Table 1: 3, 12 / Table 2: 0, 7 / Table 4: 3, 10',
    'Clock results 2027 / Ann 3 12 0 / Bo 7 3 10',
    'Name Guess Game 1 Game 2 / Ann 10 3 12 / Bo 5 0 7 / Cy 2 3 10',
    'Name, Game 1, Game 2 / Ann 3, 12 / Bo 0, 7 / Cy 3, 10',
    'Ann 3, 12 / Bo, 0, 7 / Cy, 3, 10',
    'Ann 3 12 / 0 7 / Cy 3 10',
    'Name⇥Scores / Ann⇥3, 12, 0 / Bo⇥7, 3, 10',
    'Ann 3 hours / Bo 12 hours (win) / Cy 0 hours / Di 7h / Ed 3/12 / Flo 10',
    '田中3、12、0 / 佐藤7、3、10',
  ])('%j is the same six games', (text) => expect(outcome(text)).toEqual(scoresOf([3, 12, 0, 7, 3, 10])));

  test.each([
    ['Name,Game 1,Game 2,Total / Ann,5,7,12 / Bo,3,4,7 / Cy,9,1,10', '0 in 6'],
    ['Ann,5,7,12 / Bo,3,4,7 / Cy,9,1,10', '0 in 6'],
    ['Name,Game 1,Game 2,Game 3 / Ann,5,7,12 / Bo,3,4,7 / Cy,9,1,10', '1 in 9'],
    ['No,Name,Year,Game 1,Game 2 / 4,Ann,7,12,3 / 9,Bo,7,5,0', '1 in 4'],
    ['Ann 5, 7, 12 / Ben 3, 4, 5 / Cy 12, 1, 1', '2 in 9'],
    ['Ann: 5, 7, 12 / Ben: 3, 4, 5 / Cy: 12, 1, 1', '2 in 9'],
    ['Ann 5 7 12 / Ben 3 4 5 / Cy 12 1 1', '2 in 9'],
    ['Ann,1,2,3 / Ben,12,4,0', '1 in 6'],
    ['Ann 5, 7, 12', '1 in 3'],
    ['7,0', '0 in 2'],
  ])('%j is %s', (text, result) => expect(resultIn(text)).toBe(result));

  test('each unticked column has its reason', () => {
    const sheet = sheetOf('1,Ann,7,45,3,12 / 2,Bo,7,52,0,7 / 3,Cy,7,30,3,10 / 4,Di,7,9,5,1');
    const reasons = layoutOf(sheet).ticks.column.map(({ state, reason }) => reason ?? state);
    expect(reasons).toEqual(['counter', 'words', 'constant', 'large', 'on', 'on']);
  });

  test.each([
    ['1,7 / 2,12 / 4,5', 'column', 0, '1 in 6', '1 in 3'],
    ['4,Ann,12,3 / 2,Bo,5,0', 'column', 0, '1 in 6', '1 in 4'],
    ['Ann,5,7,12 / Bo,3,4,7', 'column', 3, '1 in 6', '0 in 4'],
    ['Name,Game 1,Game 2,Score / Ann,5,7,12 / Bo,3,4,2', 'column', 3, '1 in 6', '0 in 4'],
    ['1,2,3 / 12,4,0', 'row', 0, '1 in 6', '1 in 3'],
    ['Monday 3 / Ann 5 12 / Bo 3 4', 'row', 0, '1 in 5', '1 in 4'],
  ])('%j asks about %s %i', (text, axis, index, yes, no) => {
    const sheet = sheetOf(text);
    const layout = layoutOf(sheet);
    expect(readSheet(sheet, layout).obstacle).toMatchObject({ kind: 'series', axis, index });
    const answers = [true, false].map((isOn) => readSheet(sheet, withTick(layout, axis, index, isOn)));
    expect(answers.map(({ obstacle }) => obstacle)).toEqual([undefined, undefined]);
    expect(answers.map(({ scores }) => Object.values(resultOf(scores)).join(' in '))).toEqual([yes, no]);
  });

  test('a cell that may be a game is named, and left out only when the teacher says so', () => {
    const sheet = sheetOf('-1 / 3 /  / 13 / l2 / won / 6.5 / 4 / 5 / 12');
    const { obstacle, badCells } = readSheet(sheet, layoutOf(sheet));
    expect(obstacle).toEqual({ kind: 'bad-cells' });
    expect(badCells.map(({ cell }) => `${sheet.rows[cell.row].line}: ${cell.text}`)).toEqual([
      '1: -1',
      '4: 13',
      '5: l2',
      '6: won',
      '7: 6.5',
    ]);
    expect(readSheet(sheet, layoutOf(sheet), true)).toMatchObject({
      obstacle: undefined,
      scores: scoresOf([3, 4, 5, 12]),
    });
  });

  test.each([
    ['Name,Game 1 / "A\nB",1 / "Bo" Smith,3 / Di,4 / "Cy",12', 4],
    ['Ann,1 / "Bo,3 / Di,4 / Cy",12', 2],
    ['Ann,1 / "Bo,3 / Di,4', 2],
  ])('the stray quote in %j is named by its line', (text, line) => {
    expect(sheetOf(text).brokenLines).toEqual([line]);
    expect(outcome(text)).toEqual({ kind: 'quotes' });
  });
});

describe('totals by hours', () => {
  const COUNTS = [4, 0, 9, 6, 5, 8, 7, 15, 3, 6, 7, 9, 2];
  const TOTALS = { hours: COUNTS, lost: 0 };
  const down = (row) => SCORES.map((hours) => row(hours, COUNTS[hours])).join(' / ');

  test.each([
    down((hours, games) => `${games}⇥${hours}`),
    down((hours, games) => `${hours} hours: ${games}`),
    `Games⇥${COUNTS.join('⇥')}`,
    `Hours⇥${SCORES.join('⇥')}⇥Total / Games⇥${COUNTS.map((games) => games || '').join('⇥')}⇥81`,
    `Hours struck ${SCORES.join(' ')} / Our class ${COUNTS.join(' ')}`,
    `Hours;Games;%;Expected / ${down((hours, games) => `${hours};${games};${games}%;6`)} / Total;81;100%;78`,
    `Hours,7A,7B,All / ${down((hours, games) => `${hours},${games >> 1},${games - (games >> 1)},${games}`)}`,
    `Hours,Tally,Total / ${down((hours, games) => `${hours},${'I'.repeat(games)},${games}`)} / ,,81`,
    down((hours, games) => `${hours === 12 ? '12 (win)' : hours},${games}`),
  ])('%j is known for the same totals', (text) => expect(outcome(text)).toEqual(TOTALS));

  test.each([
    COUNTS.join(' / '),
    `${COUNTS.join(' / ')} / 81`,
    COUNTS.map((games) => games || '').join(' / '),
    SCORES.flatMap((hours) => (COUNTS[hours] ? `${hours},${COUNTS[hours]}` : []))
      .toReversed()
      .join(' / '),
  ])('%j is the same totals, once the teacher has said that they are totals', (text) => {
    expect(outcome(text, 'totals')).toEqual(TOTALS);
  });

  test.each([undefined, 'totals'])('an empty cell stays empty, and headings say which column is which', (kind) => {
    expect(resultIn(`Hours struck⇥${SCORES.join('⇥')} / Our class⇥⇥5⇥4⇥6⇥5⇥4⇥6⇥5⇥4⇥5⇥6⇥4⇥6`, kind)).toBe('6 in 60');
    expect(resultIn('Games,Hours / 3,0 / 2,1 / 4,3 / 2,12', kind)).toBe('2 in 11');
  });

  test.each(['en', 'de'])('an export in %s is read back, with its classes added up', (locale) => {
    const classes = [
      { name: { value: '7' }, entries: addItem([], 'a', { hours: COUNTS, lost: 5 }) },
      { name: { value: 'Müller, 8a' }, entries: addItem(addItem([], 'a', 12), 'b', 0) },
    ];
    expect(outcome(makeCsv(rowsOf(classes), spreadsheetStyle(locale)))).toEqual(scoresIn(classes));
  });

  test.each([
    [COUNTS.join(' '), undefined, { kind: 'kind' }],
    ['0,4 / 2,1 / 5,3 / 12,2', undefined, { kind: 'kind' }],
    ['3,4 / 5,1 / 2,6', 'totals', { kind: 'scale' }],
    ['1 / 2 / 3', 'totals', { kind: 'not-thirteen', totals: 3 }],
    [` / ${COUNTS.slice(1).join(' / ')}`, 'totals', { kind: 'series', reason: 'empty' }],
    [`Hours ${SCORES.join(' ')} / Games ${COUNTS.slice(1).join(' ')}`, undefined, { kind: 'series', reason: 'short' }],
    [down((hours, games) => `${hours === 12 ? 'Win' : hours},${games}`), undefined, { kind: 'bad-cells' }],
    ['Hours⇥Games / 0⇥5.000 / 1⇥2', undefined, { kind: 'bad-cells' }],
    ['Hours⇥Games / 0⇥100,000 / 1⇥1', undefined, { kind: 'too-many' }],
    ['Hours,Games / ,2 / 1,4 / 2,6 / 12,3', undefined, { kind: 'series', axis: 'row', index: 1 }],
    ['Hours', undefined, { kind: 'no-games' }],
  ])('%j is not added as it stands', (text, kind, obstacle) => expect(outcome(text, kind)).toMatchObject(obstacle));
});

// Work that grew with the square of these would run into the test's time limit.
test.each(['\n', ', ', ' '])('100,000 games separated by %j are read', (separator) => {
  const games = Array.from({ length: 100_000 }, (_, i) => (i * 5) % 13);
  expect(outcome(games.join(separator))).toEqual(scoresOf(games));
});
