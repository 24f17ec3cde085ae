// The address holds each step's whole experiment, so that its link reproduces it.
import { type Signal, signal } from '@preact/signals';
import { link, showAddress } from '../../../../web/page/address.ts';
import { parseLink } from '../../../../web/platform/links.ts';

export const STEPS = ['try', 'length', 'wait', 'why', 'class', 'shuffle'] as const;
export type Step = (typeof STEPS)[number];

type Query = Readonly<Record<string, string | number>>;

/** What each step was last set to, for coming back to it. */
const queries: Signal<Partial<Record<Step, string>>> = signal({});
/** Games chosen in either of the first two steps are the other's too. */
const TWINS: Partial<Record<Step, Step>> = { try: 'length', length: 'try' };

export function currentStep(): Step {
  return STEPS.find((step) => step === link.value.rest.toLowerCase()) ?? 'try';
}

export function linkTo(step: Step): string {
  const query = queries.value[step];
  return `#/odds/${step}${query ? `?${query}` : ''}`;
}

export function asked(name: string): string | undefined {
  return link.value.query.get(name) ?? undefined;
}

export function remember(step: Step, query: URLSearchParams, twin: Step = TWINS[step] ?? step): void {
  if (queries.peek()[step] === String(query)) return;
  queries.value = { ...queries.peek(), [step]: String(query), [twin]: String(query) };
}

/** Changes the present step's experiment, and its twin's unless that is to be left alone. */
export function ask(query: Query, leaveTwin = false): void {
  const step = currentStep();
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  remember(step, search, leaveTwin ? step : undefined);
  const hash = `#/odds/${step}?${search}`;
  showAddress(hash);
  link.value = parseLink(hash);
}
