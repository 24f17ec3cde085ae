// What is said about Grandfather's Clock and its moves, worked out from the table alone.

import { at } from '../../cards/card.ts';
import { changesBetween } from '../../engine/changes.ts';
import { isHour, type PileName, pileAt, pileNumber, type Table } from '../../engine/table.ts';
import type { Messages } from '../../locales/messages.ts';
import { cardNeeded } from './rules.ts';
import { columnsOf } from './solver/columns.ts';
import { neededAt, targetsOf } from './solver/runs.ts';

export function pileLabel(table: Table, pile: PileName, { grandfather: say }: Messages): string {
  const number = pileNumber(pile);
  return isHour(pile)
    ? say.needs(number, neededAt(table, pile))
    : say.column(number, at(columnsOf(table), number - 1).toReversed());
}

/** The columns, the hours, and then every move of an exposed card. */
export function describeTable(table: Table, text: Messages): string[] {
  const piles = table.piles.toSorted((a, b) => Number(isHour(a.name)) - Number(isHour(b.name)));
  const moves = columnsOf(table).flatMap((cards) => {
    const card = cards.at(-1);
    const targets = card ? targetsOf(table, card) : [];
    return card && targets.length > 0 ? text.grandfather.canGo(card, targets) : [];
  });
  return [...piles.map(({ name }) => pileLabel(table, name, text)), ...moves];
}

/** The card or run that moved, what its hour needs next, and what it uncovered. */
export function narrateGrandfatherMove(before: Table, after: Table, { grandfather: text }: Messages): string {
  const changes = changesBetween(before, after).toSorted((a, b) => a.from.depth - b.from.depth);
  const [lowest] = changes;
  if (!lowest?.to.face) return '';
  const { from, to } = lowest;
  const card = lowest.to.face;
  const sentences = [text.moved(card, changes.length, to.pile)];
  if (isHour(to.pile)) sentences.push(text.needs(pileNumber(to.pile), cardNeeded(pileNumber(to.pile), card)));
  if (!isHour(from.pile))
    sentences.push(text.uncovered(pileNumber(from.pile), pileAt(after, from.pile).waiting.at(-1)?.face));
  return sentences.join(' ');
}
