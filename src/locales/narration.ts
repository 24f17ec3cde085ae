// What is said about a Clock-like game, worked out from the table alone.
import { KING, rankOf } from '../cards/card.ts';
import { type Deal, makeDay } from '../cards/deal.ts';
import { changesBetween } from '../engine/changes.ts';
import { countsOf } from '../engine/counts.ts';
import type { Options } from '../engine/rules.ts';
import { CENTRE, hourName, pileAt, type Table } from '../engine/table.ts';
import type { Messages } from './messages.ts';

/**
 * A deal's name for reading: its level, day or grade if its options (or its score) have one, and otherwise numbers in
 * groups of three, and no 52-letter spelling.
 */
export function dealLabel({ name }: Pick<Deal, 'name'>, text: Messages, { level, day, grade }: Options = {}): string {
  const date = day ? makeDay(Number(day)) : /^daily:(.+)/.exec(name)?.[1];
  if (date) return text.play.day(date);
  if (level) return text.play.level(Number(level));
  if (grade) return text.play.grade(Number(grade));
  if (name.startsWith('deck:')) return text.play.ownDeck;
  return text.play.deal(/^\d{5,}$/.test(name) ? name.replace(/\B(?=(\d{3})+$)/g, '\u00a0') : name);
}

export type MoveWords = Pick<Messages['play'], 'turned' | 'hourFinished' | 'kingTurned'>;

/** The hour a move finished, the card it turned and where that goes, and how the Kings stand. */
export function narrateMove(before: Table, after: Table, text: { readonly play: MoveWords }): string {
  const earlier = countsOf(before);
  const { finished, kings, suits } = countsOf(after);
  const sentences = finished.filter((hour) => !earlier.finished.includes(hour)).map(text.play.hourFinished);
  const turned = changesBetween(before, after).find(
    ({ from, to }) =>
      from.part === 'waiting' && (to.part === 'inPlay' || (to.part === 'placed' && to.pile === hourName(CENTRE))),
  )?.to;
  if (turned?.face) {
    sentences.push(text.play.turned(turned.face));
    if (rankOf(turned.face) === KING) sentences.push(text.play.kingTurned(kings + (after.inPlay ? 1 : 0), suits));
  }
  return sentences.join(' ');
}

/** "3 o'clock: two placed, two face down". */
export function pileLabel(table: Table, hour: number, text: Messages): string {
  const { placed, waiting } = pileAt(table, hourName(hour));
  const shown = waiting.flatMap((card) => card.face ?? []);
  const counts = text.play.pile(hour, placed.length, waiting.length - shown.length);
  const inPlay = table.inPlay?.from === hourName(hour) ? table.inPlay.face : undefined;
  return text.play.pileShowing(counts, shown, inPlay);
}
