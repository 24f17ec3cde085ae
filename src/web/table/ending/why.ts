import { CircleHelp, StepForward } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import type { Moment } from '../../../session/controller/moment.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import type { Action } from '../Controls.tsx';
import { useMomentState } from '../moment-state.ts';
import type { Words } from '../Prompt.tsx';
import type { Ending } from './load.ts';
import type { Reason } from './reasons.tsx';

interface Why {
  readonly shown: Reason | undefined;
  /** Whether she has asked since the game ended. */
  readonly asked: boolean;
  /** Its button, unless there is nothing to explain. */
  readonly action: Action | undefined;
}

/** Steps through the reasons for an ending, and back to the table. `words` replace the reasons' own. */
export function useWhy(moment: Moment, staged: Ending | undefined, words: Words | undefined): Why {
  const { text, announce, sound } = useHost();
  const { play: say, shell } = text.value;
  const ended = moment.outcome !== 'playing';
  const [step, setStep] = useMomentState<number>(moment);
  const reasons = useMemo(() => (ended && staged?.reasonsFor(moment, say)) || [], [moment, staged, say]);
  const place = step ?? -1;
  const [shown, next] = [reasons[place], reasons[place + 1]].map((reason) => reason && { ...reason, ...words });

  function press() {
    setStep(next ? place + 1 : -1);
    sound.hush();
    next?.chime?.(sound);
    if (next) announce(say.headed(next.title, next.detail));
  }

  useKeys({ w: ended ? press : undefined });
  const look = shown && next ? { label: shell.next, icon: StepForward } : { label: shell.why, icon: CircleHelp };
  const action = { ...look, meaning: 'why', pressed: shown !== undefined, press: staged && press };
  return { shown, asked: step !== undefined, action: staged && reasons.length === 0 ? undefined : action };
}
