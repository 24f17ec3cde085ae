import { useEffect } from 'preact/hooks';
import { changesBetween } from '../../../engine/changes.ts';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { isHour, pileNumber } from '../../../engine/table.ts';
import { TRAVEL } from '../../../web/board/motion.ts';
import { useHost } from '../../../web/platform/host.ts';
import { ENDING_DELAY, soundSnapshot } from '../../../web/table/commentary.ts';

export function useSounds(snapshot: Snapshot): void {
  const { sound } = useHost();
  useEffect(() => {
    if (snapshot.cause !== 'move') return soundSnapshot(sound, snapshot);
    const [change] = changesBetween(snapshot.before, snapshot.table);
    sound.rustle();
    if (change && isHour(change.to.pile)) sound.hour(pileNumber(change.to.pile), TRAVEL / 1000);
    if (snapshot.deadEnd) sound.bell(-5, ENDING_DELAY / 2, 0.08, 2);
    if (snapshot.outcome === 'won') sound.win(ENDING_DELAY);
  }, [snapshot]);
}
