import { describe, expect, it } from 'vitest';
import { CHILDREN, heartsInOrder, sitDown } from '../../../tests/children.ts';
import { fakeTimers } from '../../../tests/tables.ts';
import { Player } from './player.ts';

/** A lesson at its first card. The King comes after these. */
async function at(ranks, help) {
  const table = await sitDown({ deal: heartsInOrder(...ranks), help });
  table.lesson.send(13);
  const shown = () =>
    table.scenes.splice(0).map(({ kind, finger, lit }) => [kind, finger, lit && 'lit'].filter(Boolean).join(' '));
  shown();
  return { ...table, shown, tries: () => table.controller.round.notes.tries };
}

describe('help', () => {
  it('counts the pips after a miss, and a Jack on from ten', async () => {
    const { lesson, timers, shown } = await at([3, 11], 'later');
    lesson.send(8);
    await timers.pass(9000);
    expect(shown()).toEqual(['count card', 'number 1', 'number 2', 'number 3', 'way 3 lit']);
    lesson.send(3);
    await timers.pass(6000);
    expect(shown()).toEqual(['home', 'time', 'stroke', 'stroke', 'stroke', 'ask card']);
    lesson.send(1);
    await timers.pass(9000);
    expect(shown()).toEqual(['count card', 'number 10', 'number 11', 'way 11 lit']);
  });

  it('comes after a pause, and the try is then not hers', async () => {
    const { lesson, timers, shown, tries } = await at([2], 'later');
    await timers.pass(8000);
    lesson.send(2);
    expect([shown(), tries()]).toEqual([['way 2 lit', 'home'], '1:2>']);
  });

  it('when switched off, is only a count after one miss, and the way after two', async () => {
    const { lesson, timers, shown } = await at([2], 'never');
    await timers.pass(60_000);
    lesson.send(9);
    await timers.pass(60_000);
    lesson.send(9);
    expect(shown()).toEqual(['count card', 'number card', 'number card', 'ask card', 'way 2 lit']);
  });

  it('waits while the table cannot be seen', async () => {
    const { lesson, timers, shown, tries } = await at([2], 'later');
    lesson.watch(false);
    await timers.pass(60_000);
    lesson.watch(true);
    lesson.send(2);
    expect([shown(), tries()]).toEqual([['ask card', 'home'], '1:2>2']);
  });
});

describe('a try', () => {
  it('is a miss for a child who presses a wrong pile first, however quick she is', async () => {
    const { lesson, timers, scene, page } = await sitDown({
      deal: heartsInOrder(6, 5, 3, 1, 2, 4, 7, 8, 9, 10, 11, 12),
      help: 'later',
    });
    lesson.send(13);
    while (scene().kind !== 'again') {
      const { rank } = scene();
      for (const hour of [1 + (rank % 13), rank]) lesson.send(hour);
      await timers.pass(100);
    }
    const { tries } = lesson.sittings[0];
    expect(tries.map(({ rank, chose }) => chose === 1 + (rank % 13))).toEqual(Array(13).fill(true));
    expect(page.history()).toMatchObject([{ outcome: 'won', notes: { tries: expect.stringMatching(/ 13:13>1$/) } }]);
  });

  it('is not made by a double tap', async () => {
    const { lesson, timers, tries } = await at([5, 10], 'later');
    lesson.send(5);
    await timers.pass(400);
    lesson.send(5);
    expect(tries()).toBe('1:5>5');
  });

  it('is not had again by a reload, and the last King is still hers', async () => {
    const { lesson, timers, page } = await at([2], 'later');
    lesson.send(2);
    await timers.pass(5000);
    lesson.send(4);
    await timers.pass(0);
    lesson.leave();
    const again = await sitDown({ deal: heartsInOrder(2), help: 'later', page, tab: page.tab() });
    expect(again.scene()).toMatchObject({ card: 'KH', lit: true });
    again.lesson.send(13);
    await timers.pass(0);
    expect(page.history()).toMatchObject([{ outcome: 'lost', notes: { tries: '1:2>2 2:13>4' } }]);
  });

  it('is made once, with the lesson in two tabs', async () => {
    const { lesson, timers, page, tries, scene } = await at([2, 3, 4], 'later');
    await timers.pass(0);
    const other = await sitDown({ deal: heartsInOrder(2, 3, 4), help: 'later', page, tab: page.tab() });
    lesson.watch(false);
    other.lesson.send(2);
    await timers.pass(0);
    lesson.watch(true);
    await timers.pass(0);
    expect([scene().card, tries()]).toEqual(['3H', '1:2>2']);
  });
});

describe('a lesson on the path', () => {
  it('begins with the companion acting a card out, and shows no card during a bell', async () => {
    const { scenes, tries } = await (await sitDown()).sit(CHILDREN.knower);
    expect(scenes.slice(0, 3).map(({ kind, whose }) => `${whose} ${kind}`)).toEqual([
      'companion mine',
      'companion way',
      'companion home',
    ]);
    expect(
      tries
        .map(({ rank }) => rank)
        .sort()
        .join(''),
    ).toBe('1111222233334444');
    expect(scenes.filter(({ kind }) => kind === 'stroke').map(({ table }) => table.inPlay)).toEqual(
      Array(10).fill(undefined),
    );
  });

  it('gives each new sticker its moment, and deals once however often Play again is pressed', async () => {
    const { sit, lesson, page, timers } = await sitDown();
    await sit(CHILDREN.knower);
    const { scenes } = await sit(CHILDREN.knower);
    expect(scenes.filter(({ kind }) => kind === 'sticker').map(({ rank }) => rank)).toEqual([1, 2, 3, 4]);
    for (let tap = 0; tap < 5; tap++) lesson.again();
    await timers.pass(0);
    expect(page.memory.rounds.size).toBe(3);
  });
});

it('holds a beat until it has been said', async () => {
  const timers = fakeTimers();
  const shown = [];
  const player = new Player(timers, ({ kind }) => {
    shown.push([kind, timers.now()]);
    return new Promise((said) => timers.after(3000, said));
  });
  player.play([{ kind: 'name', rest: 900 }, { kind: 'way' }]);
  await timers.pass(9000);
  expect(shown).toEqual([
    ['name', 0],
    ['way', 3000],
  ]);
});
