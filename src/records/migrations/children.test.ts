import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BLANK_CHILD, CHILD } from '../children.ts';
import { migrateChild, migrateLearn, migrateLessons } from './children.ts';

function migrateSample(name) {
  const {
    rounds,
    history,
    papers = [],
    settings,
  } = JSON.parse(readFileSync(`tests/samples/${name}/backup.json`, 'utf8'));
  const lessons = [...rounds, ...history].filter(({ mode }) => mode === 'learn');
  const children = papers.filter(({ kind }) => kind === 'child');
  return { old: lessons, ...migrateLearn(lessons, children, settings) };
}

const lesson = (id, startedAt, notes) => ({ id, startedAt, missed: [], ...(notes && { notes }) });
const owners = (...given) => migrateLessons(...given).map(({ notes }) => notes.child);

it('keeps a picture and stickers, and gives the child the choices that all children shared', () => {
  const child = migrateChild({ face: 'lion', stickers: [10, 2] }, { learnHelp: 'never', game: 'peek' });
  expect(child).toEqual({
    ...BLANK_CHILD,
    picture: { value: 'lion', version: 1 },
    stickers: [2, 10],
    choices: { help: { value: 'never', version: 0 } },
  });
  expect(CHILD.parse(child)).toEqual(child);
  expect(migrateChild({ face: 'dragon' })).toEqual(BLANK_CHILD);
});

it('gives a lesson that names no child to the child who was shown it', () => {
  const lessons = [lesson('y', 2), lesson('x', 1)];
  expect(owners([...lessons, lesson('z', 3, { child: 'b' })], ['c'], { learnChild: 'c' })).toEqual(['b', 'b', 'b']);
  expect(owners(lessons, [], { learnChild: 'c' })).toEqual(['c', 'c']);
  expect([owners(lessons, [], {}), owners(lessons.slice(1), [], {})]).toEqual([['0-x', '0-x'], ['0-x']]);
});

it('turns the highest rank that a child placed into the hours of a clock', () => {
  const lessons = [6, 13].map((upTo) => lesson('x', 1, { child: 'a', upTo }));
  expect(migrateLessons(lessons, [], {}).map(({ notes }) => [notes.hours, notes.upTo])).toEqual([
    [6, undefined],
    [12, undefined],
  ]);
});

it("opens the first release's lesson, with a child who keeps the fox", () => {
  const { old, lessons, children, pictures } = migrateSample('version-1');
  const { missed, ...rest } = old[0];
  expect(lessons).toEqual([{ ...rest, notes: { child: '0-sample-12', prize: expect.any(Number), helpedAt: [1, 2] } }]);
  expect(children).toEqual([]);
  expect(pictures).toEqual([{ kind: 'child-picture', id: '0-sample-12', value: { value: 'fox', version: 1 } }]);
});

it('opens a child and a lesson with tries', () => {
  const { lessons, children, pictures } = migrateSample('database-2');
  expect(lessons[0].notes).toMatchObject({ child: children[0].id, hours: 4, tries: '2:3>3*', thinking: 1419 });
  expect([children[0].value.picture.value, pictures[0].value.value]).toEqual(['panda', 'panda']);
});
