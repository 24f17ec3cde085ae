import { useLayoutEffect } from 'preact/hooks';
import { reducedMotion } from '../page/appearance.ts';
import { ENDING_DELAY } from './commentary.ts';
import type { Scene } from './seat.ts';

/** Throws confetti when a move wins the game, and sweeps it up as soon as the scene changes. */
export function useCelebration({ outcome, cause }: Pick<Scene, 'outcome' | 'cause'>): void {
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
