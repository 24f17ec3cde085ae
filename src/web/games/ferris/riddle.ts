// After a win: where did the bomber hide?

import { useLayoutEffect } from 'preact/hooks';
import { CENTRE } from '../../../games/table.ts';
import type { Controller, View } from '../../../session/controller/controller.ts';
import { useHost } from '../../platform/host.ts';
import { useMomentState } from '../../table/moment-state.ts';
import type { Words } from '../../table/Prompt.tsx';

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

export function useRiddle(controller: Controller, { moment, notes }: View): Riddle {
  const { text, announce } = useHost();
  const [asked, setAsked] = useMomentState<'asked'>(moment);
  // The answer is kept with the round, so a reload does not ask again.
  const answered = (['caught', 'missed'] as const).find((answer) => answer === notes.riddle);
  const step = moment.outcome === 'won' ? (answered ?? asked) : undefined;
  const { ferris: say, play } = text.value;

  function reach(next: NonNullable<typeof step>) {
    if (next === 'asked') setAsked(next);
    else controller.amend({ notes: { riddle: next } });
    announce(next === 'asked' ? say.question : play.headed(say[next], say.answer));
  }

  useLayoutEffect(() => {
    if (moment.outcome !== 'won' || answered) return;
    const timer = setTimeout(() => reach('asked'), BREATHER);
    return () => clearTimeout(timer);
  }, [moment]);

  return {
    open: step === 'asked',
    solved: step === 'caught' || step === 'missed',
    words:
      step && (step === 'asked' ? { title: say.won, detail: say.question } : { title: say[step], detail: say.answer }),
    answer: (hour) => reach(hour === CENTRE ? 'caught' : 'missed'),
    giveUp: () => reach('missed'),
  };
}
