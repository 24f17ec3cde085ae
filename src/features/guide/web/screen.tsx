// `#/real`: playing with a real pack, one step at a time. The address holds the step, so a reload keeps the place.
import './real-screen.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { REAL_STEPS } from '../../../games/clock/real-cards.ts';
import { RealCards } from '../../../games/clock/web/RealCards.tsx';
import { showAddress } from '../../../web/page/address.ts';
import { text } from '../../../web/page/language.ts';
import { Page } from '../../../web/page/Page.tsx';
import { useKeys } from '../../../web/platform/host.ts';
import type { Link } from '../../../web/platform/links.ts';
import { useGuarded } from '../../../web/table/Controls.tsx';

const LAST_STEP = REAL_STEPS.length - 1;

/** Addresses count the steps from 1. */
function stepOf(link: Link): number {
  const step = Number(link.rest) - 1;
  return step in REAL_STEPS ? step : 0;
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  const say = text.value.help.real;
  const [step, setStep] = useState(stepOf(link));
  const mainButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => setStep(stepOf(link)), [link]);
  useLayoutEffect(() => showAddress(step > 0 ? `#/real/${step + 1}` : '#/real'), [step]);

  const next = () => setStep((now) => Math.min(now + 1, LAST_STEP));
  const previous = () => setStep((now) => Math.max(now - 1, 0));
  const main = useGuarded(
    step < LAST_STEP ? { label: say.next, harmless: true, press: next } : { label: say.again, press: () => setStep(0) },
  );
  useKeys({ ' ': main.press, arrowright: next, arrowleft: previous });

  function pressPrevious() {
    // The first step has no such button, and the focus must not vanish with it.
    if (step === 1) mainButton.current?.focus();
    previous();
  }

  return (
    <Page title={say.title} class="real-screen">
      <RealCards step={step} />
      <div class="real-buttons">
        {step > 0 && (
          <button type="button" class="button" onClick={pressPrevious}>
            {say.previous}
          </button>
        )}
        <p class="muted">{say.stepOf(step + 1, REAL_STEPS.length)}</p>
        <button
          ref={mainButton}
          type="button"
          data-repeats
          class="button primary"
          aria-disabled={main.waiting}
          onClick={main.press}
        >
          {main.label}
        </button>
      </div>
    </Page>
  );
}
