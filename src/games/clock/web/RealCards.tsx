import './real-cards.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { at } from '../../../cards/card.ts';
import { useHost } from '../../../web/platform/host.ts';
import { REAL_STEPS } from '../real-cards.ts';
import { RealTable } from './RealTable.tsx';

/**
 * One step of playing with a real pack, counted from 0: its picture and its words, which are also read out. It fills
 * its parent. The class lesson shows it before the pupils know the odds, so it must not give them.
 */
export function RealCards({ step }: { readonly step: number }): JSX.Element {
  const { text, announce } = useHost();
  const { steps } = text.value.help.real;
  const current = at(REAL_STEPS, step);
  // The endings lie many cards further on, so nothing moves into them.
  const isEnding = current === 'lost' || current === 'won';
  useLayoutEffect(() => announce(text.value.play.headed(steps[current].title, steps[current].words)), [current]);
  return (
    <div class="real-cards">
      <RealTable key={current} step={current} after={isEnding ? undefined : REAL_STEPS[step - 1]} />
      {/* Every step's words lie in one place, so the picture keeps its size from step to step. */}
      {REAL_STEPS.map((name) => (
        <div key={name} class={`real-words ${name === current ? 'current' : ''}`}>
          <h2>{steps[name].title}</h2>
          <p>{steps[name].words}</p>
        </div>
      ))}
    </div>
  );
}
