// The hours and their cards as things to tap, drag between and press for long.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { rankOf } from '../../../cards/card.ts';
import { HOURS, hourName, pileAt, type Table } from '../../../engine/table.ts';
import { zoneAt } from '../../../web/board/layout.ts';
import type { Target } from '../../../web/board/targets.ts';
import { useHost } from '../../../web/platform/host.ts';
import { useGuard } from '../../../web/ui/guard.ts';
import type { KingmakerScene } from '../presenter.ts';
import { leadsTo } from '../tracing.ts';
import { hourZone, shownIn } from './layout.ts';

/** A target for each hour. While a path is traced, the cards of its last hour follow that hour as targets too. */
export function useTargets(scene: KingmakerScene, table: Table): Target[] {
  const say = useHost().text.value.kingmaker;
  const { puzzle, path, tool } = scene;
  // The second half of a double tap must not undo the first, nor skip the spreading of the gold.
  const [tapped, setTapped] = useState({ hour: 0, count: 0 });
  const guard = useGuard(String(tapped.count));

  function tap(at: number, hour: number): void {
    setTapped({ hour: at, count: tapped.count + 1 });
    scene.press(hour);
  }

  function dragFrom(hour: number): Target['drag'] {
    if (tool !== 'trace') return undefined;
    return {
      cards: [],
      start: () => hour !== path.at(-1) && scene.press(hour),
      // Hours that the path cannot go on to are only being crossed.
      over: (key) => leadsTo(puzzle, path, Number(key)) && scene.press(Number(key)),
      drop() {},
    };
  }

  function cardsOf(hour: number): Target[] {
    const cards = shownIn(pileAt(table, hourName(hour))).filter(({ card }) => puzzle.dark.includes(rankOf(card)));
    return cards.map(({ card, frame }, i) => ({
      key: `card-${i}`,
      label: say.goOn(rankOf(card)),
      zone: zoneAt(frame, 108, 160),
      press: () => tap(hour, rankOf(card)),
      drag: dragFrom(rankOf(card)),
    }));
  }

  return HOURS.flatMap((hour) => [
    {
      key: String(hour),
      label: scene.label(hour),
      zone: hourZone(hour),
      press: () => (hour !== tapped.hour || guard.admits()) && tap(hour, hour),
      drag: dragFrom(hour),
    },
    ...(hour === path.at(-1) ? cardsOf(hour) : []),
  ]);
}

/** Handlers for the element round the board, by which a right click or a long press on an hour calls `mark`. */
export function useLongPress(mark: (hour: number) => void): JSX.IntrinsicElements['div'] {
  const marked = useRef(false);
  return {
    onPointerDown: () => (marked.current = false),
    onKeyDown: () => (marked.current = false),
    onContextMenu(event) {
      const hour = Number((event.target as HTMLElement).dataset?.target);
      if (!hour) return;
      event.preventDefault();
      marked.current = true;
      mark(hour);
    },
    // Some browsers follow a long press or a Control-click with a click, which would crown the hour.
    onClickCapture(event) {
      if (marked.current) event.stopPropagation();
      marked.current = false;
    },
  };
}
