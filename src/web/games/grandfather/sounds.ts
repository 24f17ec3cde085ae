import { useLayoutEffect, useRef } from 'preact/hooks';
import { changesBetween } from '../../../games/changes.ts';
import { isHour, pileNumber, type Table } from '../../../games/table.ts';
import { TRAVEL } from '../../board/motion.ts';
import { bell, rustle, soundHour, soundWin } from '../../platform/sound.ts';
import { ENDING_DELAY, soundScene } from '../../table/commentary.ts';
import type { Scene } from '../../table/seat.ts';

/** Follows the table on show, which lags behind the scene during an automatic finish. */
export function useSounds(scene: Scene, shown: Table, stuck: boolean): void {
  const heard = useRef(shown);
  useLayoutEffect(() => {
    const [change] = changesBetween(heard.current, shown);
    heard.current = shown;
    if (scene.cause !== 'move') return soundScene(scene);
    rustle();
    if (change && isHour(change.to.pile)) soundHour(pileNumber(change.to.pile), TRAVEL / 1000);
    if (stuck) bell(-5, ENDING_DELAY / 2, 0.08, 2);
    if (scene.outcome === 'won' && shown === scene.table) soundWin(ENDING_DELAY);
  }, [shown]);
}
