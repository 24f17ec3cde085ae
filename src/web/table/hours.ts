// The thirteen piles as things to press.
import { at } from '../../cards/card.ts';
import type { Guard } from '../../engine/controller/guard.ts';
import { CENTRE, hourName, pileAt, pileNumber, type Table } from '../../engine/table.ts';
import type { Messages } from '../../locales/messages.ts';
import { pileLabel } from '../../locales/narration.ts';
import { zoneAt } from '../board/layout.ts';
import { PILES, type PileLayout } from '../board/piles.ts';
import type { Target } from '../board/targets.ts';

export { pileLabel };

export interface HourActions {
  press(hour: number): void;
  /** The card in play was dragged to this hour. */
  drop(hour: number): void;
  look(hour: number): Target['look'];
  /** The card in play as a thing to press, where the layout holds it up in a holder. */
  readonly held?: Pick<Target, 'label' | 'press'> | undefined;
}

export function hourTargets(
  table: Table,
  layout: Pick<PileLayout, 'zone' | 'cardHolder'>,
  text: Messages,
  actions: HourActions,
): Target[] {
  // Before the first turn, the centre's top card is the one to pick up.
  const held =
    table.inPlay ??
    (table.piles.every((pile) => pile.placed.length === 0) && {
      ...at(pileAt(table, hourName(CENTRE)).waiting, -1),
      from: hourName(CENTRE),
    });
  const heldUp = layout.cardHolder && actions.held && table.inPlay;
  const piles = PILES.map(
    (hour): Target => ({
      key: String(hour),
      label: pileLabel(table, hour, text),
      zone: layout.zone(hour),
      look: actions.look(hour),
      press: () => actions.press(hour),
      drag:
        held && !heldUp && pileNumber(held.from) === hour
          ? { cards: [held.id], drop: (key) => actions.drop(table.inPlay ? Number(key) : CENTRE) }
          : undefined,
    }),
  );
  if (!heldUp || !layout.cardHolder || !actions.held) return piles;
  const drag = { cards: [heldUp.id], drop: (key: string) => actions.drop(Number(key)) };
  return [...piles, { ...actions.held, key: 'card', zone: zoneAt(layout.cardHolder), drag }];
}

/** The same targets, deaf while the guard is up. */
export function guarded(targets: readonly Target[], guard: Guard): Target[] {
  return targets.map((target) => ({ ...target, press: () => guard.admits() && target.press() }));
}
