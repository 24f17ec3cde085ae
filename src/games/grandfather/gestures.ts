// What picking a card up, dropping it and pressing a pile each come to.

import { at, type Card } from '../../cards/card.ts';
import type { Position } from '../../engine/game.ts';
import type { Move } from '../../engine/rules.ts';
import { isHour, type PileName, pileNumber } from '../../engine/table.ts';
import type { Messages } from '../../locales/messages.ts';
import { columnsOf } from './solver/columns.ts';
import { neededAt, runFrom, runMoves, targetsOf } from './solver/runs.ts';

type Say = Messages['grandfather'];

/** A gesture that has moved nothing yet. */
export interface Gesture {
  readonly words: string;
  /** The lowest card picked up. */
  readonly held?: Card;
  /** Where it, or another part of its run, can go. */
  readonly targets?: readonly PileName[];
  /** A covered card that an hour was asked about. */
  readonly sought?: Card;
}

export type Effect = Gesture | { readonly moves: readonly Move[] };

interface Offer {
  /** The lowest card of the part that would move. */
  readonly card: Card;
  readonly to: readonly PileName[];
}

/**
 * Where a card can go, and then the other columns that a longer or shorter part of its run can go to. In a long
 * column the cards lie too close for a finger to pick one out, so the destination chooses the part.
 */
function offersFor({ table, outcome }: Position, held: Card): readonly Offer[] {
  const column = columnsOf(table).find((cards) => cards.includes(held)) ?? [];
  const run = column.filter((card) => runFrom(table, card));
  if (outcome !== 'playing' || !run.includes(held)) return [];
  const offers: Offer[] = [{ card: held, to: targetsOf(table, held) }];
  for (const card of run.filter((other) => other !== held)) {
    const free = (pile: PileName) => !isHour(pile) && !offers.some(({ to }) => to.includes(pile));
    offers.push({ card, to: targetsOf(table, card).filter(free) });
  }
  return offers.filter(({ to }) => to.length > 0);
}

export function pickUp(position: Position, card: Card, say: Say): Gesture {
  const offers = offersFor(position, card);
  if (offers.length === 0) return { words: say.cannotMove(card) };
  const words = offers.map((offer) => say.canGo(offer.card, offer.to)).join(' ');
  return { words, held: card, targets: offers.flatMap(({ to }) => to) };
}

export function drop(position: Position, card: Card, pile: PileName, say: Say): Effect {
  // A card has only one hour, so anywhere on the dial will do.
  const to = (isHour(pile) && targetsOf(position.table, card).find(isHour)) || pile;
  const part = offersFor(position, card).find((offer) => offer.to.includes(to));
  const moves = part && runMoves(position.table, part.card, to);
  return moves ? { moves } : { words: say.cannotGo(card, to) };
}

/** An hour takes the card that it needs, or says where that lies. */
function seek(position: Position, hour: PileName, say: Say): Effect {
  const card = neededAt(position.table, hour);
  const needs = say.needs(pileNumber(hour), card);
  if (!card) return { words: needs };
  const columns = columnsOf(position.table);
  const column = columns.findIndex((cards) => cards.includes(card));
  const above = at(columns, column).toReversed().indexOf(card);
  return above === 0
    ? drop(position, card, hour, say)
    : { sought: card, words: `${needs} ${say.lies(column + 1, above)}` };
}

/** A tap on an hour, or on a column at one of its cards. With no effect, it puts the held card down. */
export function press(
  position: Position,
  { held, targets = [] }: Partial<Gesture>,
  pile: PileName,
  card: Card | undefined,
  say: Say,
): Effect | undefined {
  const { table } = position;
  if (held && (targets.includes(pile) || isHour(pile))) return drop(position, held, pile, say);
  if (isHour(pile)) return seek(position, pile, say);
  if (!card) return { words: held ? say.cannotGo(held, pile) : say.column(pileNumber(pile), []) };
  // Of a run that is too long to move, take as much as will go.
  const run = runFrom(table, card) ?? [card];
  const wanted = run.find((member) => targetsOf(table, member).length > 0) ?? at(run, -1);
  if (wanted !== held) return pickUp(position, wanted, say);
  const hour = targets.find(isHour);
  return hour && drop(position, wanted, hour, say);
}
