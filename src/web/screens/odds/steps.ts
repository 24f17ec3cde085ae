// The address holds each step's whole experiment, so that its link reproduces it.
import { type Signal, signal } from '@preact/signals';
import { link, showAddress } from '../../page/address.ts';
import { parseLink } from '../../platform/links.ts';

export const STEPS = ['try', 'length', 'wait', 'why', 'class'] as const;
export type Step = (typeof STEPS)[number];

type Query = Readonly<Record<string, string | number>>;

/** What each step was last set to, for coming back to it. The first two share their games. */
const queries: Signal<Partial<Record<Step, string>>> = signal({});
const keeperOf = (step: Step): Step => (step === 'length' ? 'try' : step);

export function currentStep(): Step {
  return STEPS.find((step) => step === link.value.rest.toLowerCase()) ?? 'try';
}

export function linkTo(step: Step): string {
  const query = queries.value[keeperOf(step)];
  return `#/odds/${step}${query ? `?${query}` : ''}`;
}

export function asked(name: string): string | undefined {
  return link.value.query.get(name) ?? undefined;
}

export function remember(step: Step, query: URLSearchParams): void {
  queries.value = { ...queries.peek(), [keeperOf(step)]: String(query) };
}

/** Changes the present step's experiment. */
export function ask(query: Query): void {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  const hash = `#/odds/${currentStep()}?${new URLSearchParams(pairs)}`;
  showAddress(hash);
  link.value = parseLink(hash);
}
