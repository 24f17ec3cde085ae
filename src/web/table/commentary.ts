// The sounds of cards being dealt and played.

import { KING } from '../../cards/card.ts';
import { changesBetween, turnedKing } from '../../engine/changes.ts';
import type { Snapshot } from '../../engine/controller/snapshot.ts';
import { countsOf } from '../../engine/counts.ts';
import { pileNumber } from '../../engine/table.ts';
import { FLIP, LINGER, TRAVEL } from '../board/motion.ts';
import type { Sound } from '../platform/sound.ts';

/** Seconds after a move at which its last King has been seen and has gone home. */
export const ENDING_DELAY: number = (2 * TRAVEL + FLIP + LINGER) / 1000;

/** With `ends` false, the ending is left to the caller. */
export function soundSnapshot(sound: Sound, snapshot: Snapshot, pace = 1, ends = true): void {
  const { before, table, cause, outcome } = snapshot;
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
  if (turnedKing(before, table)) sound.king(countsOf(table).kings + (table.inPlay ? 1 : 0), landing * 1.4);
  if (!ends) return;
  if (outcome === 'won') sound.win(ENDING_DELAY * pace);
  if (outcome === 'lost') sound.bell(-5, ENDING_DELAY * pace, 0.08, 2);
}
