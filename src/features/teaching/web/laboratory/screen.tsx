import './lab.css';
import { ArrowRight, Presentation } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../../../../web/page/language.ts';
import { Page } from '../../../../web/page/Page.tsx';
import type { Link } from '../../../../web/platform/links.ts';
import { Shuffles } from './HandShuffles.tsx';
import { OurClass } from './OurClass.tsx';
import { Lengths } from './runs/Lengths.tsx';
import { TryIt } from './runs/TryIt.tsx';
import { currentStep, linkTo, remember, STEPS, type Step } from './steps.ts';
import { Waiting } from './Waiting.tsx';
import { Proofs } from './Why.tsx';

const VIEWS: Readonly<Record<Step, ComponentType>> = {
  try: TryIt,
  length: Lengths,
  wait: Waiting,
  why: Proofs,
  class: OurClass,
  shuffle: Shuffles,
};

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  const { odds } = text.value;
  const step = currentStep();
  const next = STEPS[STEPS.indexOf(step) + 1];
  const heading = useRef<HTMLHeadingElement>(null);
  const View = VIEWS[step];
  useLayoutEffect(() => remember(step, link.query), [link]);
  const previous = useRef(step);
  useLayoutEffect(() => {
    // A new step is read from its top, like a new page.
    if (step === previous.current) return;
    previous.current = step;
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('main')?.scrollTo(0, 0);
  }, [step]);
  return (
    <Page title={odds.title} class="lab">
      <nav class="lab-steps" aria-label={odds.title}>
        {STEPS.map((each, i) => (
          <a key={each} href={linkTo(each)} aria-current={each === step ? 'step' : undefined}>
            <b>{i + 1}</b> <span>{odds.steps[each]}</span>
          </a>
        ))}
      </nav>
      <h2 ref={heading} tabIndex={-1}>
        {odds.steps[step]}
      </h2>
      <div class="lab-step" data-step={step}>
        <View />
      </div>
      <div class="row lab-next">
        <a class="button" href="#/lesson">
          <Presentation aria-hidden="true" />
          {odds.teach}
        </a>
        {next && (
          <a class="button" href={linkTo(next)}>
            {odds.steps[next]}
            <ArrowRight aria-hidden="true" />
          </a>
        )}
      </div>
    </Page>
  );
}
