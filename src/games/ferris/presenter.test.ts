import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { browser, cursorOf, PACE, settle, turn } from '../../../tests/tables.ts';
import { rankOf } from '../../cards/card.ts';
import { numberedDeal } from '../../cards/deal.ts';
import { en as messages } from '../../locales/english.ts';
import { makeSettings } from '../../web/platform/settings.ts';
import { cabinLabel, captionOf, narrateRide } from './narration.ts';
import { askRiddle, guess, NO_GUESS, riddleOf } from './riddle.ts';
import { cabinsOf } from './ride.ts';
import { beatOf, storyRide, tellOn } from './story.ts';
import { drawRide } from './web/options.ts';

const USUAL = { riders: [1, 3], seconds: 90 };
const { caller, riddle } = messages.ferris;
const scene = (table) => captionOf(table.view, messages);

function freshSettings() {
  const stored = signal({});
  return makeSettings(stored, (changes) => (stored.value = { ...stored.value, ...changes }));
}

async function ride(deal, cards) {
  const page = browser();
  const table = await page.open(`ferris/${deal}`, { options: USUAL });
  await turn(table, cards);
  return { ...page, table };
}

test('the story keeps its beats in order, and its time stands until the last', async () => {
  const { open, tab, timers } = browser();
  const table = await open('ferris', { setup: storyRide(USUAL) });
  const beats = [];
  while (beatOf(table.view) !== 'race') {
    beats.push(beatOf(table.view));
    if (['rules', 'twos'].includes(beats.at(-1))) await turn(table, 1);
    else tellOn(table);
    await timers.pass(20_000);
    if (beats.at(-1) === 'fuses') expect(beatOf((await tab().open('ferris')).view)).toBe('terms');
  }
  expect([...new Set(beats)]).toEqual(['ring', 'call', 'rules', 'twos', 'bang', 'fuses', 'terms']);
  expect([cursorOf(table), table.view.secondsLeft]).toEqual([12, 70]);
  await turn(table);
  expect(table.view.snapshot).toMatchObject({ outcome: 'won', round: { origin: 'arranged' } });
});

test('the story is drawn until the player turns away from it, and never in place of named options', () => {
  const settings = freshSettings();
  const draw = (last, named = {}) => drawRide(settings, () => numberedDeal(1), { last, named });
  expect(draw(undefined, { riders: [7] })).toMatchObject({ origin: 'random', options: { riders: [7], seconds: 90 } });
  const story = draw();
  expect(story.notes).toEqual({ story: 'ring' });
  expect(draw(story, { riders: [7] })).toMatchObject({ origin: 'random', options: USUAL });
  expect(draw().origin).toBe('random');
});

test('each card of the story is announced first, with its gondola, and the sheep can be heard', async () => {
  const table = await browser().open('ferris', { setup: { ...storyRide(USUAL), notes: { story: 'race' } } });
  for (let card = 1; card <= 33; card++) {
    await turn(table, 1);
    const gondola = rankOf(table.view.snapshot.table.inPlay.face);
    expect(narrateRide(table.view, messages)[0]).toMatch(new RegExp(` goes to gondola ${gondola}\\.$`));
  }
  expect(cabinLabel(cabinsOf(table.view.snapshot)[12], messages)).toBe('Gondola 13, with a sheep: 3 of 4 Kings');
});

test('a fatal card is shown, and then plays itself', async () => {
  const { table, timers, history } = await ride(8, 24);
  expect(scene(table)).toMatchObject({ title: 'The fourth Three!', portrait: { worried: 3 } });
  expect(table.moves).toEqual([]);
  await timers.pass(PACE.lead);
  expect(scene(table)).toMatchObject({ line: caller.lost, portrait: { floating: 3 } });
  expect(history()).toMatchObject([{ outcome: 'lost', score: { gondola: 3 } }]);
});

test('the bomber has a line at every card, for each King and bang, and for the last seconds', async () => {
  const { table, timers } = await ride(16, 0);
  const lines = [];
  for (let card = 0; card < 34; card++) {
    await turn(table, 1);
    if (scene(table).line !== lines.at(-1)) lines.push(scene(table).line);
  }
  const kinds = lines.map((line) => ['begin', 'king', 'bang', 'danger'].find((kind) => caller[kind].includes(line)));
  expect(kinds).not.toContain(undefined);
  expect(lines.filter((_, i) => kinds[i] === 'king')).toEqual(caller.king);
  // The fourth bang turns up a King, who has the last word.
  expect(kinds.filter((kind) => kind === 'bang')).toHaveLength(3);
  await timers.pass(80_000);
  expect(scene(table).line).toBe(caller.hurry);
});

test('the riddle waits to be asked, gives two clues before the answer, and is kept with the round', async () => {
  const { table, tab } = await ride(16);
  guess(table, 13);
  expect(riddleOf(table.view).step).toBe('waiting');
  askRiddle(table);
  const details = [1, 1, NO_GUESS, 3, 13].map((hour) => {
    guess(table, hour);
    return scene(table).detail;
  });
  const [first, second] = riddle.clues;
  expect(details).toEqual([first, first, second, messages.ferris.answer, messages.ferris.answer]);
  await settle();
  expect(riddleOf((await tab().open('ferris/16', { options: USUAL })).view).step).toBe('missed');
});
