import type { RefCallback } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Holder } from '../../../web/table/drawings/ClockBoard.tsx';

/** An element's box as it is laid out, before any transform that somebody else's page has put on the table. */
function boxOf(element: HTMLElement) {
  const { offsetWidth: width, offsetHeight: height } = element;
  const box = { width, height, middleX: width / 2, middleY: height / 2 };
  for (let part: Element | null = element; part instanceof HTMLElement; part = part.offsetParent) {
    box.middleX += part.offsetLeft;
    box.middleY += part.offsetTop;
  }
  return box;
}

/** The place beside the words where the board holds up the card in play. `ref` goes on the element that marks it. */
export function useCardHolder(): readonly [Holder | undefined, RefCallback<HTMLElement>] {
  const [holder, setHolder] = useState<Holder>();
  const ref = useCallback((mark: HTMLElement | null) => {
    const room = mark?.closest('.stage')?.querySelector<HTMLElement>('.board-room');
    if (!mark || !room) return;
    const measure = () => {
      const [at, board] = [boxOf(mark), boxOf(room)];
      if (board.height === 0) return;
      setHolder({
        x: (at.middleX - board.middleX) / board.height,
        y: (at.middleY - board.middleY) / board.height,
        width: at.width / board.height,
      });
    };
    const observer = new ResizeObserver(measure);
    for (const element of [mark, room, mark.closest('.stage') as Element]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [holder, ref];
}
