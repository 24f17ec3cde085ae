import type { Card } from '../../cards/card.ts';

const FIGURES = import.meta.glob<string>('../generated/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

export function courtFigure(card: Card): string | undefined {
  return FIGURES[`../generated/courts/${card}.svg`];
}

const fetched: HTMLImageElement[] = [];

/** Fetches all twelve and keeps them, so that none is late when it is turned. */
export function fetchCourtFigures(): void {
  if (fetched.length > 0) return;
  for (const src of Object.values(FIGURES)) fetched.push(Object.assign(new Image(), { fetchPriority: 'low', src }));
}
