export const STEPS = [
  { name: 'guess', minutes: 5, slides: ['game', 'guess'] },
  { name: 'play', minutes: 16, slides: ['deal', 'play'] },
  { name: 'tally', minutes: 5, slides: ['tally'] },
  { name: 'reveal', minutes: 4, slides: ['reveal'] },
  { name: 'why', minutes: 10, slides: ['toy', 'line', 'arrows'] },
  { name: 'shuffle', minutes: 5, slides: ['verdict', 'mixing'] },
] as const;

export type Step = (typeof STEPS)[number];
export type Slide = Step['slides'][number];

export const SLIDES: readonly Slide[] = STEPS.flatMap(({ slides }) => slides);

export function stepOf(slide: Slide): Step {
  return STEPS.find(({ slides }) => slides.some((each) => each === slide)) ?? STEPS[0];
}

/** The minutes of the lesson at which a step starts and ends. */
export function spanOf(step: Step): readonly [from: number, to: number] {
  const from = STEPS.slice(0, STEPS.indexOf(step)).reduce((sum, { minutes }) => sum + minutes, 0);
  return [from, from + step.minutes];
}
