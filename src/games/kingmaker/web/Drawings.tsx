import './drawings.css';
import type { JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import { type Frame, svgTransform } from '../../../web/board/layout.ts';
import { Hour, type HourState } from '../../clock/web/gold/Hour.tsx';

const SHAPES = [
  // A disc, a triangle, a square and a star.
  'M0-9.5a9.5 9.5 0 1 0 .01 0Z',
  'M0-12L11.5 9H-11.5Z',
  'M-8.5-8.5h17v17h-17Z',
  'M0-13L3.9-4.7 12.6-3.6 6.2 2.6 7.8 11.2 0 7-7.8 11.2-6.2 2.6-12.6-3.6-3.9-4.7Z',
  // A diamond, a plus, a half disc and an hourglass.
  'M0-12.5L10 0 0 12.5-10 0Z',
  'M-4-11h8v7h7v8h-7v7h-8v-7h-7v-8h7Z',
  'M-12-5h24a12 12 0 0 1-24 0Z',
  'M-10-10h20L3 0 10 10h-20L-3 0Z',
];

/** The class that gives the loop in this place its colour and its dashes. */
export function lookOfLoop(place: number): string {
  return `loop-${place % SHAPES.length}`;
}

/** What stands for a kept loop: a shape and a colour of its own. After the eighth, the shapes come again, hollow. */
export function LoopMark({ place }: { readonly place: number }): JSX.Element {
  const shape = at(SHAPES, place % SHAPES.length);
  const hollow = Math.floor(place / SHAPES.length) % 2 === 1;
  return (
    <g class={`loop-mark ${lookOfLoop(place)}`}>
      <path d={shape} />
      {hollow && <path class="hollow" d={shape} transform="scale(.45)" />}
    </g>
  );
}

interface TileProps extends HourState {
  /** The hour that the card belongs to. */
  readonly hour: number;
  readonly frame: Frame;
  /** Classes. */
  readonly look?: string;
}

/** A shown card. Suits mean nothing here, so it is printed as the hour that it points to, in that hour's state. */
export function Tile({ hour, frame, look = '', ...state }: TileProps): JSX.Element {
  const paper = { x: -50, y: -70, width: 100, height: 140, rx: 12 };
  return (
    <g class={`tile ${look}`} transform={svgTransform(frame)}>
      <rect class="paper" {...paper} />
      <g transform="scale(1.42)">
        <Hour hour={hour} at={{ x: 0, y: 0 }} {...state} />
      </g>
      <rect class="veil" {...paper} />
    </g>
  );
}
