import { useLayoutEffect } from 'preact/hooks';
import type { Moment } from '../../session/controller/moment.ts';
import { useHost } from '../platform/host.ts';
import { ENDING_DELAY } from './commentary.ts';

/** Throws confetti when a move wins the game, and sweeps it up as soon as the moment changes. */
export function useCelebration({ outcome, cause }: Pick<Moment, 'outcome' | 'cause'>): void {
  const { reducedMotion } = useHost();
  const won = outcome === 'won' && cause === 'move';
  useLayoutEffect(() => {
    if (!won || reducedMotion.value) return;
    const loading = import('./confetti.ts').catch(() => undefined);
    const timer = setTimeout(() => loading.then((confetti) => confetti?.shower()), ENDING_DELAY * 1000);
    return () => {
      clearTimeout(timer);
      loading.then((confetti) => confetti?.sweep());
    };
  }, [won]);
}
