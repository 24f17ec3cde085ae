import { describe, expect, it } from 'vitest';
import { CHILDREN, heartsInOrder, learner } from '../../../tests/children.ts';
import { fakeTimers } from '../../../tests/tables.ts';
import { StepPlayer } from './steps.ts';

async function openDeal({ deal, ...options }) {
  const { open, page, timers } = learner(options);
  return { ...(await open(deal)), page, timers };
}

/** A lesson at its first card. The King comes after these. */
async function at(ranks, help) {
  const table = await openDeal({ deal: heartsInOrder(...ranks), help });
  table.tutor.send(13);
  const shown = () =>
    table.scenes.splice(0).map(({ kind, finger, lit }) => [kind, finger, lit && 'lit'].filter(Boolean).join(' '));
  shown();
  return { ...table, shown, tries: () => table.controller.round.notes.tries };
}

describe('help', () => {
  it('counts the pips after a miss, and a Jack on from ten', async () => {
    const { tutor, timers, shown } = await at([3, 11], 'later');
    tutor.send(8);
    await timers.pass(9000);
    expect(shown()).toEqual(['count card', 'number 1', 'number 2', 'number 3', 'way 3 lit']);
    tutor.send(3);
    await timers.pass(6000);
    expect(shown()).toEqual(['home', 'time', 'stroke', 'stroke', 'stroke', 'ask card']);
    tutor.send(1);
    await timers.pass(9000);
    expect(shown()).toEqual(['count card', 'number 10', 'number 11', 'way 11 lit']);
  });

  it('comes after a pause, and the try then does not count as found alone', async () => {
    const { tutor, timers, shown, tries } = await at([2], 'later');
    await timers.pass(8000);
    tutor.send(2);
    expect([shown(), tries()]).toEqual([['way 2 lit', 'home'], '1:2>']);
  });

  it('when switched off, is only a count after one miss, and the way after two', async () => {
    const { tutor, timers, shown } = await at([2], 'never');
    await timers.pass(60_000);
    tutor.send(9);
    await timers.pass(60_000);
    tutor.send(9);
    expect(shown()).toEqual(['count card', 'number card', 'number card', 'ask card', 'way 2 lit']);
  });

  it('waits while the table cannot be seen', async () => {
    const { tutor, timers, shown, tries } = await at([2], 'later');
    tutor.watch(false);
    await timers.pass(60_000);
    tutor.watch(true);
    tutor.send(2);
    expect([shown(), tries()]).toEqual([['ask card', 'home'], '1:2>2']);
  });
});

describe('a try', () => {
  it('is a miss for a child who presses a wrong pile first, however quickly', async () => {
    const { tutor, timers, scene, page } = await openDeal({
      deal: heartsInOrder(6, 5, 3, 1, 2, 4, 7, 8, 9, 10, 11, 12),
      help: 'later',
    });
    tutor.send(13);
    while (scene().kind !== 'done') {
      const { rank } = scene();
      for (const hour of [1 + (rank % 13), rank]) tutor.send(hour);
      await timers.pass(100);
    }
    const { tries } = tutor.lesson;
    expect(tries.map(({ rank, chose }) => chose === 1 + (rank % 13))).toEqual(Array(13).fill(true));
    expect(page.history()).toMatchObject([{ outcome: 'won', notes: { tries: expect.stringMatching(/ 13:13>1$/) } }]);
  });

  it('keeps every wrong press, after a wait and with the way lit too', async () => {
    const { tutor, timers, tries } = await at([2, 3], 'later');
    for (const hour of [5, 5, 13, 2]) tutor.send(hour);
    await timers.pass(15_000);
    for (const hour of [1, 3]) tutor.send(hour);
    expect(tries()).toBe('1:2>5,5,13 2:3>,1');
  });

  it('is not made by a double tap', async () => {
    const { tutor, timers, tries } = await at([5, 10], 'later');
    tutor.send(5);
    await timers.pass(400);
    tutor.send(5);
    expect(tries()).toBe('1:5>5');
  });

  it('is not had again by a reload, and the last King is still to be placed', async () => {
    const { tutor, timers, page } = await at([2], 'later');
    tutor.send(2);
    await timers.pass(5000);
    tutor.send(4);
    await timers.pass(0);
    tutor.leave();
    const again = await openDeal({ deal: heartsInOrder(2), help: 'later', seed: 2, page, tab: page.tab() });
    expect(again.scene()).toMatchObject({ card: 'KH', lit: true });
    again.tutor.send(13);
    await timers.pass(0);
    expect(page.history()).toMatchObject([{ outcome: 'lost', notes: { tries: '1:2>2 2:13>4' } }]);
  });

  it('is made once, with the lesson in two tabs', async () => {
    const { tutor, timers, page, tries, scene } = await at([2, 3, 4], 'later');
    await timers.pass(0);
    const other = await openDeal({ deal: heartsInOrder(2, 3, 4), help: 'later', seed: 2, page, tab: page.tab() });
    tutor.watch(false);
    other.tutor.send(2);
    await timers.pass(0);
    tutor.watch(true);
    await timers.pass(0);
    expect([scene().card, tries()]).toEqual(['3H', '1:2>2']);
  });
});

describe('the first lesson', () => {
  it('is on four hours, with every card placed by the child, and no card showing during a bell', async () => {
    const { scenes, tries } = await learner().play(CHILDREN.knower);
    expect(tries.map(({ rank }) => rank).sort((a, b) => a - b)).toEqual(
      [1, 2, 3, 4, 13].flatMap((rank) => Array(4).fill(rank)),
    );
    expect(scenes.filter(({ kind }) => kind === 'stroke').map(({ card }) => card)).toEqual(Array(10).fill(undefined));
  });

  it('ends with a prize even for a guesser, and later ones with growth and each new sticker', async () => {
    function ending({ scenes }) {
      const steps = scenes.slice(scenes.findIndex(({ kind }) => kind === 'end'));
      return steps
        .map(({ kind, rank }) => (kind === 'grow' || kind === 'sticker' ? `${kind} ${rank}` : kind))
        .join(', ');
    }
    expect(ending(await learner().play(CHILDREN.guesser))).toBe('end, prize, done');
    expect((await learner().playMany(CHILDREN.knower, 2)).map(ending)).toEqual([
      'end, prize, grow 6, done',
      'end, prize, grow 8, sticker 1, sticker 2, sticker 3, sticker 4, sticker 13, done',
    ]);
  });
});

it('holds a step until it has been said', async () => {
  const timers = fakeTimers();
  const shown = [];
  const player = new StepPlayer(timers, ({ kind }) => {
    shown.push([kind, timers.now()]);
    return new Promise((said) => timers.after(3000, said));
  });
  player.play([{ kind: 'name', duration: 900 }, { kind: 'way' }]);
  await timers.pass(9000);
  expect(shown).toEqual([
    ['name', 0],
    ['way', 3000],
  ]);
});
