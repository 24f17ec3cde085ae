// What is heard as a Clock-like game goes on: the sounds, and the words for a screen reader.

import { KING, rankOf } from '../../cards/card.ts';
import { changesBetween } from '../../games/changes.ts';
import { countsOf } from '../../games/counts.ts';
import { pileNumber, type Table } from '../../games/table.ts';
import type { View } from '../../session/controller/controller.ts';
import type { Moment } from '../../session/controller/moment.ts';
import type { Messages } from '../../text/messages.ts';
import { dealLabel, narrateMove } from '../../text/narration.ts';
import { FLIP, LINGER, TRAVEL } from '../board/motion.ts';
import type { Sound } from '../platform/sound.ts';

/** Seconds after a move at which its last King has been seen and has gone home. */
export const ENDING_DELAY: number = (2 * TRAVEL + FLIP + LINGER) / 1000;

/** Whether the moment's move turned a King. */
export function turnedKing({ before, table }: Moment): boolean {
  return changesBetween(before, table).some(
    ({ from, to }) => from.part === 'waiting' && to.part !== 'waiting' && to.face && rankOf(to.face) === KING,
  );
}

/** With `ends` false, the ending is left to the caller. */
export function soundMoment(sound: Sound, moment: Moment, pace = 1, ends = true): void {
  const { before, table, cause, outcome } = moment;
  if (cause === 'resume') return;
  if (cause !== 'move') sound.hush();
  if (cause === 'deal') for (let card = 0; card < 13; card++) sound.rustle(2200 + card * 90, card * 0.07, 0.12, 0.06);
  // At full speed the notes would run into one smear.
  else if (pace > 0) sound.rustle();
  if (cause !== 'move') return;
  const landing = (TRAVEL / 1000) * pace;
  for (const { from, to } of changesBetween(before, table))
    if (pace > 0 && from.part !== 'placed' && to.part === 'placed' && pileNumber(to.pile) !== KING)
      sound.hour(pileNumber(to.pile), landing);
  if (turnedKing(moment)) sound.king(countsOf(table).kings + (table.inPlay ? 1 : 0), landing * 1.4);
  if (!ends) return;
  if (outcome === 'won') sound.win(ENDING_DELAY * pace);
  if (outcome === 'lost') sound.bell(-5, ENDING_DELAY * pace, 0.08, 2);
}

/** Seconds from one stroke of the hour bell to the next. */
export const STROKE = 0.5;

/** After the third King each card turns with a heartbeat, and a loss strikes the hours that were finished. */
export function soundEnding(sound: Sound, { cause, outcome, table }: Moment, tense: boolean, pace: number): void {
  if (cause !== 'move' || pace === 0) return;
  if (tense) for (const beat of [0, 0.19]) sound.rustle(70, (TRAVEL / 1000) * pace + beat, 2.2, 0.16);
  if (outcome !== 'lost') return;
  for (const stroke of countsOf(table).finished.keys()) sound.bell(0, ENDING_DELAY + stroke * STROKE, 0.17, 1.6);
}

/** Where the game stands, in a sentence or two. */
export function describeTurn(table: Table, text: Messages): string {
  const { turned, cards, kings, suits } = countsOf(table);
  if (turned === 0) return text.play.startInCentre;
  const card = table.inPlay ? `${text.play.turned(table.inPlay.face)} ` : '';
  return `${card}${text.play.standing(turned, cards, kings, suits)}`;
}

export function narrateMoment({ round, before, table, cause }: Moment, text: Messages): string {
  if (cause === 'move') return narrateMove(before, table, text);
  return `${cause === 'undo' ? text.play.undone : `${dealLabel(round.session.deal, text)}.`} ${describeTurn(table, text)}`;
}

/** The record will say so, and so must the screen. */
export function withHelp(words: string, { helped }: View, text: Messages): string {
  return helped ? `${words} ${text.play.helped}` : words;
}
