import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { HOURS } from '../../../engine/table.ts';
import type { Sound } from '../../../web/platform/sound.ts';
import { soundSnapshot } from '../../../web/table/commentary.ts';
import { FINISH_PACE } from '../../../web/table/speed.ts';
import { TURN } from '../../clock/rules.ts';
import { goldDelay } from '../../clock/web/gold/Hour.tsx';
import type { PuzzleState } from '../standing.ts';

/** Each hour rings a step higher than the last that turned gold, so the twelfth is always the top of the scale. */
export function soundPuzzle(sound: Sound, snapshot: Snapshot, { cascade, dark }: PuzzleState, still: boolean): void {
  soundSnapshot(sound, snapshot, snapshot.played.includes(TURN) ? (still ? 0 : FINISH_PACE) : 1);
  const before = HOURS.length - dark.length - cascade.length;
  for (const [i, hour] of cascade.entries()) sound.hour(before + i + 1, goldDelay(cascade, hour), 0.14);
}
