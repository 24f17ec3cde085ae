// What is heard during a ride: the sounds, and the words for a screen reader.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../../../session/controller/controller.ts';
import { useHost } from '../../platform/host.ts';
import { soundMoment } from '../../table/commentary.ts';
import { PACE } from './RideBoard.tsx';
import { cabinReached, HURRY, ranOutOfTime } from './ride.ts';
import { beatOf } from './story.ts';
import { describeRide, narrateRide, type Scene } from './words.ts';

/** The only seconds that a screen reader is told unasked. */
const CALLS = [30, HURRY];
/** Seconds at which the telephone's bell is struck: two trills. */
const TRILLS = [0.9, 1.5].flatMap((start) => [0, 1, 2, 3, 4, 5].map((stroke) => start + stroke * 0.06));

export function useCommentary(view: View, { line }: Scene, racing: boolean): void {
  const { text, announce, sound } = useHost();
  const { moment, secondsLeft: left, notes, paused } = view;
  const last = useRef<{ moment?: unknown; line?: string | undefined }>({});

  useLayoutEffect(() => {
    if (!left || !racing || paused) return;
    if (left <= HURRY) sound.bell(24, 0, 0.05, 0.15);
    if (CALLS.includes(left)) announce(...describeRide(view, text.value));
  }, [left]);

  useLayoutEffect(() => {
    const moved = moment !== last.current.moment;
    const said = line !== last.current.line && line;
    last.current = { moment, line };
    if (moved) soundMoment(sound, moment, PACE);
    if (moved && moment.cause === 'move' && (ranOutOfTime(moment) || cabinReached(moment)?.blown))
      sound.rustle(130, 0.1, 1.4, 0.7);
    if (beatOf(view) === 'ring') for (const delay of TRILLS) sound.bell(28, delay, 0.05, 0.2);
    announce(
      paused && text.value.shell.paused,
      ...(moved ? narrateRide : describeRide)(view, text.value),
      said && `${text.value.ferris.caller.says} ${said}`,
    );
  }, [moment, notes.story, notes.riddle, String(notes.guesses)]);
}
