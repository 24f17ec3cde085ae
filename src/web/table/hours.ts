// The thirteen piles as things to press.
import { at, RANKS } from '../../cards/card.ts';
import { CENTRE, hourName, pileAt, pileNumber, type Table } from '../../games/table.ts';
import type { Guard } from '../../session/controller/guard.ts';
import type { Messages } from '../../text/messages.ts';
import { zoneAt } from '../board/layout.ts';
import { PILES, type PileLayout } from '../board/piles.ts';
import type { Target } from '../board/targets.ts';
import type { Keys } from '../platform/keyboard.ts';
import type { KeyHelp } from './presentation.ts';

/** "3 o'clock: two placed, two face down". */
export function pileLabel(table: Table, hour: number, text: Messages): string {
  const { placed, waiting } = pileAt(table, hourName(hour));
  const shown = waiting.flatMap((card) => card.face ?? []);
  const counts = text.play.pile(hour, placed.length, waiting.length - shown.length);
  const inPlay = table.inPlay?.from === hourName(hour) ? table.inPlay.face : undefined;
  return text.play.pileShowing(counts, shown, inPlay);
}

export interface HourActions {
  press(hour: number): void;
  /** The card in play was dragged to this hour. */
  drop(hour: number): void;
  look(hour: number): Target['look'];
  /** The card in play as a thing to press, where the layout holds it up on a stand. */
  readonly held?: Pick<Target, 'label' | 'press'> | undefined;
}

export function hourTargets(
  table: Table,
  layout: Pick<PileLayout, 'zone' | 'stand'>,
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
  const standing = layout.stand && actions.held && table.inPlay;
  const piles = PILES.map(
    (hour): Target => ({
      key: String(hour),
      label: pileLabel(table, hour, text),
      zone: layout.zone(hour),
      look: actions.look(hour),
      press: () => actions.press(hour),
      drag:
        held && !standing && pileNumber(held.from) === hour
          ? { cards: [held.id], drop: (key) => actions.drop(table.inPlay ? Number(key) : CENTRE) }
          : undefined,
    }),
  );
  if (!standing || !layout.stand || !actions.held) return piles;
  const drag = { cards: [standing.id], drop: (key: string) => actions.drop(Number(key)) };
  return [...piles, { ...actions.held, key: 'card', zone: zoneAt(layout.stand), drag }];
}

/** A rank's key names its hour: A or 1, 2 to 9, 0 or T, J, Q, K. */
export function hourKeys(send: (hour: number) => void): Keys {
  const keys = [...RANKS.map((rank, i) => [rank.toLowerCase(), i + 1] as const), ['1', 1] as const, ['0', 10] as const];
  return Object.fromEntries(keys.map(([key, hour]) => [key, () => send(hour)]));
}

/** The same targets, deaf while the guard is up. */
export function guarded(targets: readonly Target[], guard: Guard): Target[] {
  return targets.map((target) => ({ ...target, press: () => guard.admits() && target.press() }));
}

/** The keys that every game played like Clock has, for the list of keys. */
export function clockKeys({ help: { keys } }: Messages): KeyHelp[] {
  return [sendKeys(keys.send), [['Z'], keys.undo], [['Y'], keys.redo], [['P'], keys.pause], [['W'], keys.why]];
}

export function sendKeys(effect: string): KeyHelp {
  return [['A', '2–9', '0', 'J', 'Q', 'K'], effect];
}
