import '../../../../web/ui/chart.css';
import './projection.css';
import './slides/slides.css';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../../../../web/page/language.ts';
import { useKeys } from '../../../../web/platform/host.ts';
import { type Slide, spanOf, stepOf } from '../../plan.ts';
import { isLoaded } from '../class/store.ts';
import { currentSlide } from './address.ts';
import { Bar, notesShown } from './Bar.tsx';
import { back, forward } from './clicker.ts';
import { Pictures } from './Pictures.tsx';
import { useRootClass } from './root-class.ts';
import { Guesses } from './slides/Guesses.tsx';
import { HowToPlay } from './slides/HowToPlay.tsx';
import { OneGame } from './slides/OneGame.tsx';
import { Reveal } from './slides/Reveal.tsx';
import { HowMany, OurShuffling } from './slides/Shuffled.tsx';
import { Tally } from './slides/Tally.tsx';
import { ToyClock } from './slides/ToyClock.tsx';
import { InALine, TheArrows } from './slides/Why.tsx';

const VIEWS: Readonly<Record<Slide, ComponentType>> = {
  game: OneGame,
  guess: Guesses,
  deal: HowToPlay,
  play: () => <Pictures words={text.value.lesson.routine} />,
  tally: Tally,
  reveal: Reveal,
  toy: ToyClock,
  line: InALine,
  arrows: TheArrows,
  verdict: OurShuffling,
  mixing: HowMany,
};

/** A key that is held a moment too long must not count a game twice, or run on to the answer. */
function ignoreRepeats(event: KeyboardEvent): void {
  if (event.repeat) event.stopPropagation();
}

export function Projection(): JSX.Element {
  const { lesson, shell } = text.value;
  const slide = currentSlide();
  const step = stepOf(slide);
  const View = VIEWS[slide];
  const heading = useRef<HTMLHeadingElement>(null);
  useRootClass('projecting');
  useKeys({ arrowright: forward, pagedown: forward, ' ': forward, arrowleft: back, pageup: back });
  useLayoutEffect(() => {
    document.addEventListener('keydown', ignoreRepeats);
    return () => document.removeEventListener('keydown', ignoreRepeats);
  }, []);
  useLayoutEffect(() => {
    document.title = shell.pageTitle(lesson.title);
  }, [lesson]);
  useLayoutEffect(() => {
    // A new slide is read from its top, unless the keyboard is at work on the buttons that turn them.
    if (!document.activeElement?.closest('.projection-turn')) heading.current?.focus({ preventScroll: true });
  }, [slide]);
  return (
    <main class="projection paper" aria-label={lesson.title}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, so the keyboard must reach it. */}
      <section key={slide} class="slide" data-slide={slide} tabIndex={0} aria-label={lesson.steps[step.name]}>
        <h1 ref={heading} tabIndex={-1}>
          {lesson.headings[slide]}
        </h1>
        {isLoaded.value && <View />}
      </section>
      {notesShown.value && (
        <p class="projection-notes">
          <b>{lesson.span(...spanOf(step))}</b> {lesson.notes[slide]}
        </p>
      )}
      <Bar />
    </main>
  );
}
