import { useLayoutEffect, useState } from 'preact/hooks';
import { at } from '../../../cards/card.ts';
import { announce } from '../../page/announcer.ts';
import { host } from '../../page/host.ts';
import type { Cue } from './cues.ts';
import { speak, stopSpeaking } from './voice.ts';

/**
 * Performs cues in turn and stays on the last; it waits while the table cannot be seen. Gives the present cue, and
 * a way to perform others instead, which lapse when `opening` changes.
 */
export function usePerformance(opening: readonly Cue[]): [Cue, (cues: readonly Cue[]) => void] {
  const [held, hold] = useState({ opening, cues: opening });
  const cues = held.opening === opening ? held.cues : opening;
  const cue = at(cues, 0);
  const watching = host.watched.value;
  const perform = (next: readonly Cue[]) => hold({ opening, cues: next });

  useLayoutEffect(() => {
    if (!watching) return;
    let cut = false;
    if (cue.news) announce(cue.news);
    cue.sound?.();
    const said = cue.say ? speak(cue.say) : Promise.resolve();
    const timer = setTimeout(() => said.then(() => !cut && cues.length > 1 && perform(cues.slice(1))), cue.rest);
    return () => {
      cut = true;
      clearTimeout(timer);
      stopSpeaking();
    };
  }, [cues, watching]);

  return [cue, perform];
}
