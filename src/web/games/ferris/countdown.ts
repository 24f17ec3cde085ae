import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { TIMEOUT } from '../../../games/ferris.ts';
import type { Round } from '../../../session/round.ts';
import { attentive } from '../../page/attention.ts';
import { saveRound } from '../../storage/rounds.ts';
import type { Seat } from '../../table/seat.ts';
import { secondsOf } from './options.ts';

/** Whole seconds, rounded up. Without a countdown there is no end to them. */
export function secondsLeft({ session, elapsed }: Round): number {
  return Math.max(0, Math.ceil((secondsOf(session.options) || Infinity) - elapsed / 1000));
}

/** Keeps the round's countdown, and ends the game at zero. `onSecond` hears each second that passes before that. */
export function useCountdown(seat: Seat, onSecond: (left: number) => void): ReadonlySignal<number> {
  const scene = seat.scene.value;
  const { session } = scene.round;
  const seconds = secondsOf(session.options);
  const left = useSignal(secondsLeft(scene.round));
  const racing = seconds > 0 && session.cursor > 0 && scene.outcome === 'playing';
  const watched = attentive.value;
  const running = racing && watched && !seat.paused.value;

  // A player who has been away chooses when the race goes on.
  useLayoutEffect(() => {
    if (racing && (!watched || scene.cause === 'resume')) seat.paused.value = true;
  }, [scene, watched]);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tick() {
      const { round } = seat;
      const before = left.peek();
      const now = secondsLeft(round);
      left.value = now;
      if (!running || seat.paused.peek() || !seat.moves.includes(TIMEOUT)) return;
      if (now === 0) return seat.play(TIMEOUT);
      if (now < before) onSecond(now);
      // Each second is stored as spent before it runs, so a page that is killed gains nothing. A pause stores the truth.
      const nextTick = (seconds - now + 1) * 1000;
      saveRound({ ...round, elapsed: nextTick });
      timer = setTimeout(tick, nextTick - round.elapsed);
    }
    tick();
    return () => clearTimeout(timer);
  }, [scene, running]);

  return left;
}
