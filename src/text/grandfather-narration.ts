// What is said about a move in Grandfather's Clock, worked out from the table alone.
import { changesBetween } from '../games/changes.ts';
import { cardNeeded } from '../games/grandfather.ts';
import { isHour, pileAt, pileNumber, type Table } from '../games/table.ts';
import type { Messages } from './messages.ts';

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
