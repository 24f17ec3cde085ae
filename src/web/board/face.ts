import './card.css';
import { type Card, indexOfRank, rankOf, suitOf } from '../../cards/card.ts';
import { pipsOf } from './pips.ts';
import { suitAt } from './suits.ts';

const FIGURES = import.meta.glob<string>('../generated/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Fetches all twelve court figures. While the images are kept, none is late when it is turned. */
export function fetchFigures(): HTMLImageElement[] {
  return Object.values(FIGURES).map((src) => Object.assign(new Image(), { fetchPriority: 'low', src }));
}

/** What is printed on a card, as SVG of 100 × 140 around the origin. `counted` lights so many of its pips. */
export function printOf(card: Card, counted?: number): string {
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

/** A card's face, as wide as its parent. The paper is an HTML element, since WebKit clips the shadow of an SVG. */
export function faceOf(card: Card): string {
  return `<span class="face suit-${suitOf(card)}" data-card="${card}"><svg viewBox="${FACE_BOX}">${printOf(card)}</svg></span>`;
}
