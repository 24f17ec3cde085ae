import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from '../../../cards/card.ts';
import { spotsOf } from '../../../engine/changes.ts';
import { HOURS } from '../../../engine/table.ts';
import { CARD_HEIGHT, CARD_WIDTH } from '../../../web/board/layout.ts';
import { FOUNDATIONS, grandfather } from '../rules.ts';
import { grandfatherLayout, TAG } from './layout.ts';

test('in a room of any shape, even the longest column stays on the board, and no two piles touch', () => {
  const cards = PACK.filter((card) => !FOUNDATIONS.includes(card));
  const columns = [
    cards.slice(0, 17),
    ...[0, 1, 2, 3, 4, 5, 6].map((i) => cards.slice(17).filter((_, k) => k % 7 === i)),
  ];
  const table = grandfather.table({ ...grandfather.start(PACK, {}), columns });
  fc.assert(
    fc.property(fc.double({ min: 0.3, max: 4, noNaN: true }), (aspect) => {
      const layout = grandfatherLayout(table, aspect);
      const boxes = spotsOf(table).map((spot) => {
        const { x, y, scale } = layout.pose(spot);
        return { pile: spot.pile, x, y, across: (scale * CARD_WIDTH) / 2, down: (scale * CARD_HEIGHT) / 2 };
      });
      const outside = boxes.filter(
        (a) => Math.abs(a.x) + a.across > layout.width / 2 || Math.abs(a.y) + a.down > layout.height / 2,
      );
      const touching = boxes.filter((a) =>
        boxes.some(
          (b) =>
            a.pile !== b.pile && Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.down + b.down,
        ),
      );
      expect([...outside, ...touching]).toEqual([]);
    }),
  );
});

test('on the smallest phone, the cards of a run keep 24 pixels each in a column of seven', () => {
  const columns = [['2C', 'KS', '4D', 'QH', '9C', '8D', '7S'] as const, [], [], [], [], [], [], []];
  const layout = grandfatherLayout(grandfather.table({ ...grandfather.start(PACK, {}), columns }), 316 / 414);
  const pixels = [4, 5].map((depth) => (layout.span('c1', depth, depth + 1).height * 414) / layout.height);
  expect(Math.min(...pixels)).toBeGreaterThanOrEqual(24);
});

const withColumnOf = (length) => {
  const columns = [PACK.filter((card) => !FOUNDATIONS.includes(card)).slice(0, length), [], [], [], [], [], [], []];
  return grandfather.table({ ...grandfather.start(PACK, {}), columns });
};

test.each([5, 11, 12, 16, 17])('a column of %i shows every index, and no tag covers a card or a tag', (length) => {
  for (const aspect of [316 / 418, 356 / 490, 390 / 640, 720 / 262, 1260 / 660]) {
    const layout = grandfatherLayout(withColumnOf(length), aspect);
    // The foot of a large index is 33 units down its card.
    for (let depth = 1; depth < length; depth++) expect(layout.span('c1', depth - 1, depth).height).toBeGreaterThan(35);
    const box = ({ x, y, scale }, width, height) => ({ x, y, across: (scale * width) / 2, down: (scale * height) / 2 });
    const tags = HOURS.map((hour) => box(layout.tag(hour), TAG.width, TAG.height));
    const cards = HOURS.map((hour) => box(layout.frame(`h${hour}`, 0), CARD_WIDTH, CARD_HEIGHT));
    const covering = tags.filter((a) =>
      [...cards, ...tags].some(
        (b) => a !== b && Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.down + b.down,
      ),
    );
    expect(covering).toEqual([]);
  }
});

test('on the smallest phone, a column of sixteen makes its cards no narrower', () => {
  const { width, height } = grandfatherLayout(withColumnOf(16), 316 / 418);
  expect(height / width).toBeCloseTo(418 / 316);
});
