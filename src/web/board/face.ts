import './card.css';
import { type Card, indexOfRank, PACK, rankOf, suitOf } from '../../cards/card.ts';
import { pipsOf } from './pips.ts';
import { suitAt } from './suits.ts';

const FIGURES = import.meta.glob<string>('../generated/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

const PRINTS: Partial<Record<Card, string>> = {};

/** Gets all the faces ready, so that none is late when it is turned. Keep the images that it returns. */
export function prepareFaces(): HTMLImageElement[] {
  for (const card of PACK) printOf(card);
  return Object.values(FIGURES).map((src) => Object.assign(new Image(), { fetchPriority: 'low', src }));
}

/** What is printed on a card, as SVG of 100 × 140 around the origin. `counted` lights so many of its pips. */
export function printOf(card: Card, counted?: number): string {
  if (counted !== undefined) return print(card, counted);
  PRINTS[card] ??= print(card);
  return PRINTS[card];
}

function print(card: Card, counted?: number): string {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const figure = FIGURES[`../generated/courts/${card}.svg`];
  const pips = pipsOf(rank).map(({ x, y, size }) => suitAt(suit, x, y, (y > 0 ? -size : size) / 100));
  const each = (pip: string, i: number) => `<path class="${i < (counted ?? 0) ? '' : 'un'}counted" d="${pip}"/>`;
  const middle = figure
    ? `<image class="figure" href="${figure}" x="-35" y="-55.5" width="70" height="111"/>`
    : counted === undefined
      ? `<path class="pips" d="${pips.join('')}"/>`
      : `<g class="pips">${pips.map(each).join('')}</g>`;
  const index = `<text class="index" ${rank === 10 ? 'x="-45.5" letter-spacing="-2"' : 'x="-43"'} y="-43">${indexOfRank(rank)}</text>`;
  // Sideways, only the line tells a 6 from a 9.
  const line = rank === 6 || rank === 9 ? '<rect class="index" x="-42" y="-40.6" width="17" height="2.8" rx="1"/>' : '';
  const end = `${index}${line}<path class="index-suit" d="${suitAt(suit, 36.5, -55, 0.15)}"/>`;
  return `${middle}${end}<g transform="rotate(180)">${end}</g>`;
}

export const FACE_BOX = '-50 -70 100 140';
/** Forced dark mode may blacken a background, whatever the page asks. It leaves the plain fill of a shape alone. */
export const BLANK = '<rect class="blank" x="-50" y="-70" width="100" height="140" rx="8"/>';

/** A card's face, as wide as its parent. It has an HTML element, since WebKit clips the shadow of an SVG. */
export function faceOf(card: Card): string {
  return `<span class="face suit-${suitOf(card)}" data-card="${card}"><svg viewBox="${FACE_BOX}">${BLANK}${printOf(card)}</svg></span>`;
}
