// The buttons and keys that all games share.
import { RANKS } from '../cards/card.ts';
import type { Snapshot } from '../engine/controller/snapshot.ts';
import { CENTRE } from '../engine/table.ts';
import type { Action, Context, KeyBinding, Scene } from './scene.ts';

type Table = Pick<Context, 'controller' | 'view' | 'text'>;

/** A key that works only while there is something to `press`. */
export function bindKey(key: string, label: string, press: (() => void) | false | undefined): KeyBinding[] {
  return press ? [{ keys: [key], label, press: () => press() }] : [];
}

/** A rank's key names its hour: A or 1, 2 to 9, T or 0, J, Q and K. */
export const HOUR_KEYS: ReadonlyMap<string, number> = new Map([
  ...RANKS.map((rank, place) => [rank.toLowerCase(), place + 1] as const),
  ['1', 1],
  ['0', 10],
]);

export const HOUR_KEY_NAMES: readonly string[] = ['A', '2–9', '0', 'J', 'Q', 'K'];

/** The keys of the twelve hours, and of the centre unless `last` is 12. */
export function bindHours(label: string, press: (hour: number) => void, last: number = CENTRE): KeyBinding {
  return {
    keys: [...HOUR_KEYS].filter(([, hour]) => hour <= last).map(([key]) => key),
    shown: last === CENTRE ? HOUR_KEY_NAMES : HOUR_KEY_NAMES.slice(0, -1),
    label,
    press: (key) => press(HOUR_KEYS.get(key) as number),
  };
}

/** A deal that is stuck before any move has nothing to go back to, and nothing to give up. */
export function canGiveUp({ deadEnd, played }: Snapshot): boolean {
  return deadEnd && played.length > 0;
}

/** What a game itself offers. */
export interface Offer {
  /** The main button while the game goes on. */
  readonly primary?: Action | undefined;
  /** The button beside it. Once the game is over, it is Replay unless told. */
  readonly aside?: Action | undefined;
  /** The way back from a dead end, if it is more than Undo. */
  readonly goBack?: (() => void) | undefined;
  /** The main button once the game is over, if not "Deal again". */
  readonly next?: Action | undefined;
  readonly keys?: readonly KeyBinding[] | undefined;
}

function mainAction({ controller, view: { snapshot }, text: { shell } }: Table, offer: Offer): Action | undefined {
  if (snapshot.finishing) return { label: shell.skip, press: () => controller.skip() };
  if (canGiveUp(snapshot)) return { label: shell.goBack, press: offer.goBack ?? (() => controller.undo()) };
  if (!snapshot.over && !snapshot.deadEnd) return offer.primary;
  return offer.next ?? { label: shell.dealAgain, press: () => controller.newDeal() };
}

function asideAction({ controller, view: { snapshot }, text: { shell } }: Table, offer: Offer): Action | undefined {
  if (canGiveUp(snapshot)) return { label: shell.giveUp, kind: 'give-up', press: () => controller.giveUp() };
  if (offer.aside || !snapshot.over) return offer.aside;
  return { label: shell.replay, kind: 'replay', press: () => controller.replay() };
}

function sharedKeys({ controller, view, text: { shell } }: Table): KeyBinding[] {
  const hasMoved = view.snapshot.round.session.moves.length > 0;
  const undo = { keys: ['z', 'u'], label: shell.undo, press: () => controller.undo() };
  return [
    ...(controller.canUndo ? [undo] : []),
    ...bindKey('y', shell.redo, controller.canRedo && (() => controller.redo())),
    ...bindKey('r', shell.replayDeal, hasMoved && (() => controller.replay())),
    ...bindKey('n', shell.newDeal, () => controller.newDeal()),
    ...bindKey('backspace', shell.back, view.left && (() => controller.back())),
  ];
}

/** A game's own offer, completed by what every game has: Skip, Go back, Give up, Deal again, Undo and the rest. */
export function controlsFor(table: Table, offer: Offer): Pick<Scene, 'main' | 'aside' | 'keys'> {
  return {
    main: mainAction(table, offer),
    aside: asideAction(table, offer),
    keys: [...(offer.keys ?? []), ...sharedKeys(table)],
  };
}
