import type { RefCallback } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Stand } from './drawings/ClockBoard.tsx';

/** The place beside the words where the board holds up the card in play. `ref` goes on the element that marks it. */
export function useStand(): readonly [Stand | undefined, RefCallback<HTMLElement>] {
  const [stand, setStand] = useState<Stand>();
  const ref = useCallback((mark: HTMLElement | null) => {
    const room = mark?.closest('.stage')?.querySelector('.board-room');
    if (!mark || !room) return;
    const measure = () => {
      const [at, board] = [mark.getBoundingClientRect(), room.getBoundingClientRect()];
      if (board.height === 0) return;
      const x = (at.x + at.width / 2 - board.x - board.width / 2) / board.height;
      const y = (at.y + at.height / 2 - board.y - board.height / 2) / board.height;
      setStand({ x, y, width: at.width / board.height });
    };
    const observer = new ResizeObserver(measure);
    for (const element of [mark, room, mark.closest('.stage') as Element]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [stand, ref];
}
