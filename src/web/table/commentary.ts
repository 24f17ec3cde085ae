// What is heard as a Clock-like game goes on: the sounds, and the words for a screen reader.
import { KING, rankOf } from '../../cards/card.ts';
import { changesBetween } from '../../games/changes.ts';
import { pileNumber, type Table } from '../../games/table.ts';
import { tally } from '../../games/tally.ts';
import type { Messages } from '../../text/messages.ts';
import { dealLabel, narrateMove } from '../../text/narration.ts';
import { FLIP, LINGER, TRAVEL } from '../board/motion.ts';
import { bell, hush, rustle, soundHour, soundKing, soundWin } from '../platform/sound.ts';
import type { Scene } from './seat.ts';

/** Seconds after a move at which its last King has been seen and has gone home. */
export const ENDING_DELAY: number = (2 * TRAVEL + FLIP + LINGER) / 1000;

/** Whether the scene's move turned a King. */
export function turnedKing({ before, table }: Scene): boolean {
  return changesBetween(before, table).some(
    ({ from, to }) => from.part === 'waiting' && to.part !== 'waiting' && to.face && rankOf(to.face) === KING,
  );
}

export function soundScene(scene: Scene, pace = 1): void {
  const { before, table, cause, outcome } = scene;
  if (cause === 'resume') return;
  if (cause !== 'move') hush();
  if (cause === 'deal') for (let card = 0; card < 13; card++) rustle(2200 + card * 90, card * 0.07, 0.12, 0.06);
  // At full speed the notes would run into one smear.
  else if (pace > 0) rustle();
  if (cause !== 'move') return;
  const landing = (TRAVEL / 1000) * pace;
  for (const { from, to } of changesBetween(before, table))
    if (pace > 0 && from.part !== 'placed' && to.part === 'placed' && pileNumber(to.pile) !== KING)
      soundHour(pileNumber(to.pile), landing);
  if (turnedKing(scene)) soundKing(tally(table).kings + (table.inPlay ? 1 : 0), landing * 1.4);
  if (outcome === 'won') soundWin(ENDING_DELAY * pace);
  if (outcome === 'lost') bell(-5, ENDING_DELAY * pace, 0.08, 2);
}

/** Where the game stands, in a sentence or two. */
export function describeTurn(table: Table, text: Messages): string {
  const { turned, cards, kings, suits } = tally(table);
  if (turned === 0) return text.play.startInCentre;
  const card = table.inPlay ? `${text.play.turned(table.inPlay.face)} ` : '';
  return `${card}${text.play.standing(turned, cards, kings, suits)}`;
}

export function narrateScene({ round, before, table, cause }: Scene, text: Messages): string {
  if (cause === 'move') return narrateMove(before, table, text);
  return `${cause === 'undo' ? text.play.undone : `${dealLabel(round.session.deal, text)}.`} ${describeTurn(table, text)}`;
}
