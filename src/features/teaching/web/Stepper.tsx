import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../../web/page/language.ts';
import type { Stepping } from './stepping.ts';

export function Stepper({ stepping }: { readonly stepping: Stepping }): JSX.Element {
  const say = text.value.odds.stepper;
  const { at, goal, last, jumpTo, runTo } = stepping;
  function restart(): void {
    jumpTo(0);
    runTo(last);
  }
  const pause = { label: say.pause, Icon: Pause, press: () => jumpTo(at) };
  const play = { label: say.play, Icon: Play, press: () => runTo(last) };
  const again = { label: say.again, Icon: RotateCcw, press: restart };
  const buttons = [
    { label: say.back, Icon: StepBack, press: () => jumpTo(stepping.at - 1) },
    at < goal ? pause : at < last ? play : again,
    { label: say.forward, Icon: StepForward, press: () => jumpTo(stepping.at + 1) },
  ];
  return (
    <div class="row stepper">
      {buttons.map(({ label, Icon, press }, i) => (
        <button
          key={i}
          type="button"
          class="button icon"
          aria-label={label}
          title={label}
          aria-disabled={(i === 0 && at === 0) || (i === 2 && at === last)}
          onClick={press}
        >
          <Icon aria-hidden="true" />
        </button>
      ))}
    </div>
  );
}
