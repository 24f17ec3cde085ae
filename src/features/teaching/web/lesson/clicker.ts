// Forward and back go through a slide's own stops before they leave it, so that two buttons give the whole lesson.
import { useLayoutEffect } from 'preact/hooks';
import { SLIDES, type Slide } from '../../plan.ts';
import { type Stepping, useStepping } from '../stepping.ts';
import { currentSlide, showSlide } from './address.ts';

let inner: { slide: Slide; stepping: Stepping; stops: readonly number[] } | undefined;
/** A slide that is reached by going back opens as it was left: at its end. */
let backInto: Slide | undefined;

/** Steps a slide, and has the clicker run from each of these rising places to the next. */
export function useStops(stops: readonly number[], pace: number): Stepping {
  const slide = currentSlide();
  const last = stops.at(-1) ?? 0;
  const stepping = useStepping(last, slide === backInto ? last : 0, pace);
  useLayoutEffect(() => {
    backInto = undefined;
    inner = { slide, stepping, stops };
    return () => {
      inner = undefined;
    };
  });
  return stepping;
}

export function forward(): void {
  const slide = currentSlide();
  backInto = undefined;
  if (inner?.slide === slide) {
    const { stepping, stops } = inner;
    if (stepping.at < stepping.goal) return void stepping.jumpTo(stepping.goal);
    const stop = stops.find((place) => place > stepping.at);
    if (stop !== undefined) return void stepping.runTo(stop);
  }
  showSlide(SLIDES[SLIDES.indexOf(slide) + 1] ?? slide);
}

export function back(): void {
  const slide = currentSlide();
  if (inner?.slide === slide) {
    const { stepping, stops } = inner;
    if (stepping.at > 0) return void stepping.jumpTo(stops.findLast((place) => place < stepping.at) ?? 0);
  }
  backInto = SLIDES[SLIDES.indexOf(slide) - 1];
  showSlide(backInto ?? slide);
}
