import { useLayoutEffect } from 'preact/hooks';
import type { Snapshot } from '../../engine/controller/snapshot.ts';
import { useHost } from '../platform/host.ts';

/** For a game with no celebration of its own: crowns rise when a move wins it, and go as soon as the table changes. */
export function useCelebration({ outcome, cause }: Pick<Snapshot, 'outcome' | 'cause'>): void {
  const { celebrating, reducedMotion } = useHost();
  const won = outcome === 'won' && cause === 'move' && !reducedMotion.value;
  useLayoutEffect(() => {
    celebrating.value = won;
    return () => {
      celebrating.value = false;
    };
  }, [won]);
}
