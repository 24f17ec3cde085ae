import { useLayoutEffect } from 'preact/hooks';
import type { Moment } from '../../session/controller/moment.ts';
import { useHost } from '../platform/host.ts';

/** For a game with no celebration of its own: crowns rise when a move wins it, and go as soon as the table changes. */
export function useCelebration({ outcome, cause }: Pick<Moment, 'outcome' | 'cause'>): void {
  const { celebrating, reducedMotion } = useHost();
  const won = outcome === 'won' && cause === 'move' && !reducedMotion.value;
  useLayoutEffect(() => {
    celebrating.value = won;
    return () => {
      celebrating.value = false;
    };
  }, [won]);
}
