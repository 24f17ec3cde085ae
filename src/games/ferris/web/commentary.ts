// What is heard during a ride: the sounds, and the words for a screen reader.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../../../engine/controller/controller.ts';
import { dealLabel } from '../../../locales/narration.ts';
import { sayChange, saySituation } from '../../../presenter/scene.ts';
import { useHost } from '../../../web/platform/host.ts';
import { soundSnapshot } from '../../../web/table/commentary.ts';
import type { FerrisScene } from '../presenter.ts';
import { cabinReached, HURRY, ranOutOfTime } from '../ride.ts';
import { PACE } from './RideBoard.tsx';

/** The only seconds that a screen reader is told unasked. */
const CALLS = [30, HURRY];
/** Seconds at which the telephone's bell is struck: two trills. */
const TRILLS = [0.9, 1.5].flatMap((start) => [0, 1, 2, 3, 4, 5].map((stroke) => start + stroke * 0.06));

export function useCommentary(view: View, scene: FerrisScene): void {
  const { text, announce, sound } = useHost();
  const { snapshot, secondsLeft: left, notes, paused } = view;
  const { line, beat, underWay } = scene;
  const last = useRef<{ snapshot?: unknown; line?: string | undefined }>({});

  useLayoutEffect(() => {
    if (!left || !underWay || paused) return;
    if (left <= HURRY) sound.bell(24, 0, 0.05, 0.15);
    if (CALLS.includes(left)) announce(...scene.situation());
  }, [left]);

  useLayoutEffect(() => {
    const moved = snapshot !== last.current.snapshot;
    const said = line !== last.current.line && line;
    last.current = { snapshot, line };
    if (moved) soundSnapshot(sound, snapshot, PACE);
    if (moved && snapshot.cause === 'move' && (ranOutOfTime(snapshot) || cabinReached(snapshot)?.blown))
      sound.rustle(130, 0.1, 1.4, 0.7);
    if (beat === 'ring') for (const delay of TRILLS) sound.bell(28, delay, 0.05, 0.2);
    const { story, caller } = text.value.ferris;
    const { round, cause } = snapshot;
    const name = round.origin === 'arranged' ? story.arranged : dealLabel(round.session.deal, text.value);
    announce(
      moved && (cause === 'deal' || cause === 'resume') && `${name}.`,
      ...(moved ? sayChange(scene, view, text.value) : [saySituation(scene, view, text.value)]),
      said && `${caller.says} ${said}`,
    );
  }, [snapshot, notes.story, notes.riddle, String(notes.guesses)]);
}
