// What lies under the cards of a Clock-like game, as SVG in table units. Nothing is placed by a `transform`, since a
// browser goes through every one of those whenever a card sets off.
import './dial.css';
import { indexOfRank } from '../../cards/card.ts';
import { countsOf } from '../../engine/counts.ts';
import { HOURS, hourName, pileAt, type Table } from '../../engine/table.ts';
import { type Frame, type Point, polar, within } from './layout.ts';
import { setAttribute } from './markup.ts';
import { DIAL_RADIUS, PILES, type PileLayout, RIM_RADIUS } from './piles.ts';

export const CROWN = 'M-10 6L-12-6-5-1 0-9 5-1 12-6 10 6ZM-10 8H10V11H-10Z';
const NUMERAL_RADIUS = 138;
const RING = 28;
const GAP = 0.14;

/**
 * The dial's gradients, under names that no other board has. Styles find them through `owner`. Forced dark mode would
 * blacken any lighter stop, so the ivory is a plain fill with a shade over it.
 */
export function paintsOf(owner: HTMLElement): string {
  const id = Math.random().toString(36).slice(2);
  for (const name of ['brass', 'shade']) owner.style.setProperty(`--${name}-paint`, `url(#${name}-${id})`);
  const stop = (offset: number, colour: string) => `<stop offset="${offset}" stop-color="${colour}"/>`;
  const brass = stop(0, '#e7ca85') + stop(0.35, '#c9a256') + stop(0.6, '#e6c67f') + stop(1, '#96732f');
  return `<linearGradient id="brass-${id}" x2="1" y2="1">${brass}</linearGradient>
    <radialGradient id="shade-${id}">${stop(0.55, '#b08f4200')}${stop(1, '#b08f4233')}</radialGradient>`;
}

/** The brass case and the ivory face with its minute marks. */
export function dialFace(rim: number = RIM_RADIUS): string {
  return `<circle class="case" r="${rim + 2}"/>
    <circle class="ivory" r="${DIAL_RADIUS}"/><circle class="dial" r="${DIAL_RADIUS}"/>
    <circle class="minutes" r="174" pathLength="60" stroke-dasharray=".08 .92" stroke-dashoffset=".04"/>
    <circle class="hours" r="173.5" pathLength="12" stroke-dasharray=".045 .955" stroke-dashoffset=".0225"/>`;
}

const dashes = (shown: number, count: number) => `${`${1 - GAP} ${GAP} `.repeat(shown)}0 ${count}`;
const text = ({ x, y }: Point, down: number, words: string | number, attributes = '') =>
  `<text x="${x}" y="${y + down}" ${attributes}>${words}</text>`;

/** An hour's number, in a ring that fills as its cards come home. */
export function numeral(hour: number, placed: number, suits: number): string {
  const letter = indexOfRank(hour) === String(hour) ? '' : indexOfRank(hour);
  const middle = polar(hour, NUMERAL_RADIUS);
  const half = (down: number) => `a${RING} ${RING} 0 0 1 0 ${2 * down}`;
  const ring = (look: string, shown: number) =>
    `<path class="${look}" d="M${middle.x} ${middle.y - RING}${half(RING)}${half(-RING)}" pathLength="${suits}"
      stroke-dasharray="${dashes(shown, suits)}" stroke-dashoffset="${-GAP / 2}"/>`;
  return `<circle class="disc" cx="${middle.x}" cy="${middle.y}" r="${RING + 2}"/>
    ${ring('track', suits)}${ring('progress', placed)}
    ${text(middle, letter ? 1 : 12, hour, `font-size="${letter ? 27 : hour > 9 ? 31 : 35}"`)}
    ${letter && text(middle, 19, letter, 'class="letter"')}`;
}

export function numeralLook(finished: boolean, wanted: boolean): string {
  return `numeral ${finished ? 'finished' : ''} ${wanted ? 'wanted' : ''}`;
}

/** The rounded outline under a pile. A finished pile's is wider and shorter. */
function outline(frame: Frame, finished: boolean): string {
  const [side, top, foot, round] = finished ? [55, -105, 57, 11] : [48, -104, 66, 11];
  const at = (across: number, down: number) => {
    const { x, y } = within(frame, across, down);
    return `${x.toFixed(2)} ${y.toFixed(2)}`;
  };
  const bend = `A${round} ${round} 0 0 1 `;
  return `M${at(side - round, top)}${bend}${at(side, top + round)}L${at(side, foot - round)}${bend}${at(side - round, foot)}
    L${at(round - side, foot)}${bend}${at(-side, foot - round)}L${at(-side, top + round)}${bend}${at(round - side, top)}Z`;
}

function dots(frame: Frame, suits: number): string {
  const dot = (n: number) => `<circle cx="${frame.x + (n - (suits + 1) / 2) * 16}" cy="${frame.y + 80}" r="4.5"/>`;
  return HOURS.slice(0, suits).map(dot).join('');
}

/** A slot for each pile, and how many of its cards are home: round the dial, or in rows. */
export class Dial {
  readonly #group: Element;
  #shape = '';
  #marks: { readonly slot: Element; readonly count: Element; shown?: string }[] = [];

  constructor(group: Element) {
    this.#group = group;
  }

  /** `wanted` is the hour that the card in play goes to. */
  show(table: Table, layout: PileLayout, inRows: boolean, wanted: number | undefined): void {
    const { suits, finished } = countsOf(table);
    const shape = `${inRows} ${suits} ${layout.width}`;
    if (shape !== this.#shape) this.#draw(layout, inRows, suits);
    this.#shape = shape;
    this.#marks.forEach((mark, i) => {
      const hour = i + 1;
      const placed = pileAt(table, hourName(hour)).placed.length;
      const state = `${placed} ${hour === wanted}`;
      if (state === mark.shown) return;
      mark.shown = state;
      const { slot, count } = mark;
      const done = finished.includes(hour);
      setAttribute(slot, 'class', done ? 'slot finished' : 'slot');
      setAttribute(slot.children[0] as Element, 'd', outline(layout.frame(hour), done));
      if (inRows) for (const [n, dot] of [...count.children].entries()) dot.classList.toggle('placed', n < placed);
      else {
        setAttribute(count, 'class', numeralLook(done, hour === wanted));
        setAttribute(count.querySelector('.progress') as Element, 'stroke-dasharray', dashes(placed, suits));
      }
    });
  }

  #draw({ frame }: PileLayout, inRows: boolean, suits: number): void {
    const piles = (inRows ? PILES : HOURS).map((hour) => {
      const count = inRows ? `<g class="row-progress">${dots(frame(hour), suits)}` : `<g>${numeral(hour, 0, suits)}`;
      return `<g class="slot"><path/>${text(within(frame(hour), 0, -88), 7.5, indexOfRank(hour))}</g>${count}</g>`;
    });
    this.#group.innerHTML = (inRows ? piles : [dialFace(), ...piles]).join('');
    const slots = [...this.#group.querySelectorAll('.slot')];
    this.#marks = slots.map((slot) => ({ slot, count: slot.nextElementSibling as Element }));
  }
}
