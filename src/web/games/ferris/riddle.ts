// After a win: where did the bomber hide?
import { useLayoutEffect } from 'preact/hooks';
import { CENTRE } from '../../../games/table.ts';
import { announce } from '../../page/announcer.ts';
import { text } from '../../page/language.ts';
import type { Words } from '../../table/Prompt.tsx';
import { useSceneState } from '../../table/scene-state.ts';
import type { Scene } from '../../table/seat.ts';

/** Milliseconds. A racing player reaches for gondola 13 on seeing the last King, and that is not an answer. */
const BREATHER = 2200;

interface Riddle {
  /** Asked, and not yet answered. */
  readonly open: boolean;
  readonly solved: boolean;
  readonly words: Words | undefined;
  answer(hour: number): void;
  giveUp(): void;
}

export function useRiddle(scene: Scene): Riddle {
  const [step, setStep] = useSceneState<'asked' | 'caught' | 'missed'>(scene);
  const { ferris: say, play } = text.value;

  function reach(next: NonNullable<typeof step>) {
    setStep(next);
    announce(next === 'asked' ? say.question : play.headed(say[next], say.answer));
  }

  useLayoutEffect(() => {
    if (scene.outcome !== 'won') return;
    const timer = setTimeout(() => reach('asked'), BREATHER);
    return () => clearTimeout(timer);
  }, [scene]);

  return {
    open: step === 'asked',
    solved: step === 'caught' || step === 'missed',
    words:
      step && (step === 'asked' ? { title: say.won, detail: say.question } : { title: say[step], detail: say.answer }),
    answer: (hour) => reach(hour === CENTRE ? 'caught' : 'missed'),
    giveUp: () => reach('missed'),
  };
}
