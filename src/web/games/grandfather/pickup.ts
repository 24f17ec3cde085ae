// Picking a card or a run up, and putting it down.

import { useMemo } from 'preact/hooks';
import { columnsOf } from '../../../analysis/solver/columns.ts';
import { neededAt, runFrom, runMoves, targetsOf } from '../../../analysis/solver/runs.ts';
import { at, type Card } from '../../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../../games/table.ts';
import { useHost } from '../../platform/host.ts';
import { useMomentState } from '../../table/moment-state.ts';
import type { GameProps } from '../../table/presentation.ts';
import { offersFor } from './offers.ts';

interface Gesture {
  readonly words: string;
  /** The lowest card picked up. */
  readonly held?: Card;
  /** A covered card that an hour was asked about. */
  readonly sought?: Card;
}

export interface Pickup extends Partial<Gesture> {
  /** Where the held card, or another part of its run, can go. */
  readonly targets: readonly PileName[];
  /** A tap on an hour, or on a column at one of its cards. */
  press(pile: PileName, card?: Card): void;
  pickUp(card: Card): void;
  drop(card: Card, to: PileName): void;
  putDown(): void;
}

export function usePickup({ controller, view: { moment } }: GameProps): Pickup {
  const { text, announce } = useHost();
  const { table } = moment;
  const over = moment.outcome !== 'playing';
  const say = text.value.grandfather;
  const [gesture, setGesture] = useMomentState<Gesture>(moment);
  const held = gesture?.held;
  const targets = useMemo(() => (held ? offersFor(table, held).flatMap(({ to }) => to) : []), [table, held]);
  const columns = columnsOf(table);
  const columnOf = (card: Card) => columns.findIndex((cards) => cards.includes(card));

  function show(made: Gesture) {
    setGesture(made);
    announce(made.words);
  }

  function drop(card: Card, pile: PileName) {
    // A card has only one hour, so anywhere on the dial will do.
    const to = (isHour(pile) && targetsOf(table, card).find(isHour)) || pile;
    const part = offersFor(table, card).find((offer) => offer.to.includes(to));
    const moves = !over && part && runMoves(table, part.card, to);
    if (!moves) return show({ words: say.cannotGo(card, to) });
    controller.play(...moves);
  }

  function pickUp(card: Card) {
    const offers = over ? [] : offersFor(table, card);
    const words = offers.map((offer) => say.canGo(offer.card, offer.to)).join(' ');
    show(words ? { held: card, words } : { words: say.cannotMove(card) });
  }

  function putDown() {
    if (held) announce(text.value.play.putDown);
    setGesture(undefined);
  }

  function seek(hour: PileName) {
    const card = neededAt(table, hour);
    const needs = say.needs(pileNumber(hour), card);
    if (!card) return show({ words: needs });
    const cards = at(columns, columnOf(card));
    const above = cards.length - 1 - cards.indexOf(card);
    if (above === 0) drop(card, hour);
    else show({ sought: card, words: `${needs} ${say.lies(columnOf(card) + 1, above)}` });
  }

  function press(pile: PileName, card?: Card) {
    if (moment.finishing) return controller.skip();
    if (held && (targets.includes(pile) || isHour(pile))) return drop(held, pile);
    if (isHour(pile)) return seek(pile);
    if (!card) return show({ words: held ? say.cannotGo(held, pile) : say.column(pileNumber(pile), []) });
    // Of a run that is too long to move, take as much as will go.
    const run = runFrom(table, card) ?? [card];
    const wanted = run.find((member) => targetsOf(table, member).length > 0) ?? at(run, -1);
    if (wanted !== held) return pickUp(wanted);
    const hour = targets.find(isHour);
    if (hour) drop(wanted, hour);
    else putDown();
  }

  return { ...gesture, targets, press, pickUp, drop, putDown };
}
