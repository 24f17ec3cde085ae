import { CircleHelp, StepForward } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import type { Snapshot } from '../../../../engine/controller/snapshot.ts';
import { bindKey } from '../../../../presenter/controls.ts';
import type { Words } from '../../../../presenter/scene.ts';
import { useHost } from '../../../../web/platform/host.ts';
import type { Button } from '../../../../web/table/Controls.tsx';
import { useKeyBindings } from '../../../../web/table/key-bindings.ts';
import { useSnapshotState } from '../../../../web/table/snapshot-state.ts';
import type { Ending } from './load.ts';
import type { Reason } from './reasons.tsx';

interface Why {
  readonly shown: Reason | undefined;
  /** Whether the player has asked since the game ended. */
  readonly asked: boolean;
  /** Its button, unless there is nothing to explain. */
  readonly action: Button | undefined;
}

/** Steps through the reasons for an ending, and back to the table. `words` replace the reasons' own. */
export function useWhy(snapshot: Snapshot, staged: Ending | undefined, words: Words | undefined): Why {
  const { text, announce, sound } = useHost();
  const { play: say, shell } = text.value;
  const ended = snapshot.outcome !== 'playing';
  const [step, setStep] = useSnapshotState<number>(snapshot);
  const reasons = useMemo(() => (ended && staged?.reasonsFor(snapshot, say)) || [], [snapshot, staged, say]);
  const place = step ?? -1;
  const [shown, next] = [reasons[place], reasons[place + 1]].map((reason) => reason && { ...reason, ...words });

  function press() {
    setStep(next ? place + 1 : -1);
    sound.hush();
    next?.chime?.(sound);
    if (next) announce(say.headed(next.title, next.detail));
  }

  useKeyBindings(bindKey('w', say.keys.why, reasons.length > 0 && press));
  const look = shown && next ? { label: shell.next, icon: StepForward } : { label: shell.why, icon: CircleHelp };
  const action = { ...look, meaning: 'why', pressed: shown !== undefined, press: staged && press };
  return { shown, asked: step !== undefined, action: staged && reasons.length === 0 ? undefined : action };
}
