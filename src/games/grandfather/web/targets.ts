// The hours and the columns as things to press, and the way the arrow keys go among them.

import { HOURS, hourName, isHour, type PileName, pileAt, pileNumber, type Table } from '../../../engine/table.ts';
import type { Messages } from '../../../locales/messages.ts';
import { within, zoneAt } from '../../../web/board/layout.ts';
import type { Target } from '../../../web/board/targets.ts';
import { pileLabel } from '../narration.ts';
import type { Pickup } from '../presenter.ts';
import { COLUMNS } from '../rules.ts';
import { columnName, columnsOf } from '../solver/columns.ts';
import { runFrom } from '../solver/runs.ts';
import type { GrandfatherLayout } from './layout.ts';

/** A pile's own key is its name. `c3.1` is the card under the exposed one, if they make a run. */
const pileOf = (key: string) => key.split('.')[0] as PileName;

export function pileTargets(table: Table, layout: GrandfatherLayout, pickup: Pickup, text: Messages): Target[] {
  const whole = (pile: PileName) =>
    ({
      key: pile,
      label: pileLabel(table, pile, text),
      look: pickup.targets.includes(pile) ? 'lit' : undefined,
      press: () => pickup.press(pile),
    }) as const;

  const columns = columnsOf(table).flatMap((cards, column): Target[] => {
    const pile = columnName(column);
    if (cards.length === 0 || pickup.targets.includes(pile)) return [{ ...whole(pile), zone: layout.span(pile, 0) }];
    const ids = pileAt(table, pile).waiting.map(({ id }) => id);
    const lowest = cards.findIndex((card) => runFrom(table, card));
    return cards
      .slice(lowest)
      .toReversed()
      .map((card, above) => {
        const depth = cards.length - 1 - above;
        return {
          ...(above ? { key: `${pile}.${above}`, label: text.grandfather.run(card, above, column + 1) } : whole(pile)),
          // The cards that cannot be picked up lend their room to the lowest that can.
          zone: layout.span(pile, depth === lowest ? 0 : depth, above ? depth + 1 : undefined),
          look: card === pickup.held ? 'chosen' : undefined,
          press: () => pickup.press(pile, card),
          drag: {
            cards: ids.slice(depth),
            start: () => pickup.pickUp(card),
            drop: (key: string) => pileOf(key) !== pile && pickup.drop(card, pileOf(key)),
          },
        };
      });
  });
  const hours = HOURS.map(hourName).map((pile) => {
    const card = layout.frame(pile, 0);
    // In the squat clock a card is small, and its tag lies beside it.
    return { ...whole(pile), zone: layout.squat ? zoneAt(within(card, 52, 0), 214, 148) : zoneAt(card, 108, 148) };
  });
  return layout.cleared ? hours : [...columns, ...hours];
}

/** Left and right go round the dial or along the columns. Up climbs a run and goes on to the dial; down comes back. */
export function keysAfterArrow(key: string, arrow: string, dialKey: string, columnKey: string): string[] {
  const pile = pileOf(key);
  const above = Number(key.split('.')[1] ?? 0);
  const step = arrow === 'ArrowLeft' ? -1 : 1;
  const next = (count: number) => (pileNumber(pile) - 1 + step + count) % count;
  if (arrow === 'ArrowLeft' || arrow === 'ArrowRight')
    return [isHour(pile) ? hourName(next(HOURS.length) + 1) : columnName(next(COLUMNS))];
  if (isHour(pile)) return [columnKey];
  if (arrow === 'ArrowUp') return [`${pile}.${above + 1}`, dialKey];
  return above ? [`${pile}.${above - 1}`, pile] : [dialKey];
}
