// A win is committed whole, so closing the page cannot lose it. Only the showing of it takes time.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { gestureLength, stopsOf } from '../../../analysis/solver/steps.ts';
import { at } from '../../../cards/card.ts';
import type { Table } from '../../../games/table.ts';
import { seek, tableOf } from '../../../session/session.ts';
import { TRAVEL } from '../../board/motion.ts';
import { reducedMotion } from '../../page/appearance.ts';
import type { Scene } from '../../table/seat.ts';

export const FINISH_PACE = 0.45;

/** The tables from the player's own move up to, but not including, the won one. */
function tablesBeforeWin({ round: { session }, before, outcome, cause }: Scene): Table[] {
  if (outcome !== 'won' || cause !== 'move' || reducedMotion.peek()) return [];
  const start = at(stopsOf(session.deal.deck, session.moves), -2);
  const first = start + gestureLength(before, session.moves.slice(start));
  return session.moves.slice(first).map((_, i) => tableOf(seek(session, first + i)));
}

/** While an automatic finish is being shown, the table to show in place of the scene's. */
export function useFinish(scene: Scene): Table | undefined {
  const tables = useMemo(() => tablesBeforeWin(scene), [scene]);
  const [reached, setReached] = useState({ tables, place: 0 });
  const place = reached.tables === tables ? reached.place : 0;
  useLayoutEffect(() => {
    if (place === tables.length) return;
    const timer = setTimeout(() => setReached({ tables, place: place + 1 }), TRAVEL * (place ? FINISH_PACE : 1.5));
    return () => clearTimeout(timer);
  }, [tables, place]);
  return tables[place];
}
