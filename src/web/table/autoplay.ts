import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { at } from '../../cards/card.ts';
import { attentive } from '../page/attention.ts';
import { type Setting, setting } from '../page/settings.ts';
import type { Seat } from './seat.ts';

/** From slow to near-instant: milliseconds between moves, and the pace of motion that fits in them. */
export const SPEEDS = [
  { interval: 2600, pace: 1.5 },
  { interval: 1400, pace: 1.1 },
  { interval: 750, pace: 1 },
  { interval: 280, pace: 0.42 },
  { interval: 30, pace: 0 },
] as const;

/** A place in `SPEEDS`, from 1. */
export const speed: Setting<number> = setting<number>('speed', [3, 1, 2, 4, 5]);

export function chosenSpeed(): (typeof SPEEDS)[number] {
  return at(SPEEDS, speed.value - 1);
}

/** While the signal is true, plays each forced move. It switches itself off at a choice, an ending or a new deal. */
export function useAutoplay(seat: Seat): Signal<boolean> {
  const running = useSignal(false);
  const scene = seat.scene.value;
  const { interval } = chosenSpeed();
  const active = running.value && attentive.value;

  useLayoutEffect(() => {
    if (scene.cause !== 'move' || scene.outcome !== 'playing' || seat.moves.length > 1) running.value = false;
  }, [scene]);

  useLayoutEffect(() => {
    if (!active) return;
    // The scene can be a frame ahead of the render that would clear this timer.
    const timer = setTimeout(() => seat.scene.peek() === scene && seat.play(...seat.moves.slice(0, 1)), interval);
    return () => clearTimeout(timer);
  }, [scene, active, interval]);

  return running;
}
