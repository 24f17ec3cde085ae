import '../../board/dial.css';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { indexOfRank } from '../../../cards/card.ts';
import { CENTRE, hourName, pileAt, type Table } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { type Frame, polar, svgTransform } from '../../board/layout.ts';
import { DIAL_RADIUS, HOURS, kingFrame, PILES, type PileLayout, RIM_RADIUS } from '../../board/piles.ts';
import { memo } from './memo.ts';

export const CROWN = 'M-10 6L-12-6-5-1 0-9 5-1 12-6 10 6ZM-10 8H10V11H-10Z';
const NUMERAL_RADIUS = 138;
const RING = 28;

/** A circle's dashes, as `count` marks of which the first `shown` are drawn. */
function dashes(count: number, shown: number, gap: number) {
  return {
    pathLength: count,
    'stroke-dasharray': `${`${1 - gap} ${gap} `.repeat(shown)}0 ${count}`,
    'stroke-dashoffset': -gap / 2,
  };
}

/** The brass case and the ivory face with its minute marks. */
export function DialFace({ rim = RIM_RADIUS }: { readonly rim?: number }): JSX.Element {
  return (
    <>
      <defs>
        <linearGradient id="brass" x2="1" y2="1">
          <stop stop-color="#f1d796" />
          <stop offset=".35" stop-color="#c9a256" />
          <stop offset=".6" stop-color="#e6c67f" />
          <stop offset="1" stop-color="#96732f" />
        </linearGradient>
        <radialGradient id="ivory">
          <stop offset=".55" stop-color="#f8f2e1" />
          <stop offset="1" stop-color="#eadfc2" />
        </radialGradient>
      </defs>
      <circle class="case" r={rim + 2} />
      <circle class="dial" r={DIAL_RADIUS} />
      <circle class="minutes" r="174" pathLength="60" stroke-dasharray=".08 .92" stroke-dashoffset=".04" />
      <circle class="hours" r="173.5" pathLength="12" stroke-dasharray=".045 .955" stroke-dashoffset=".0225" />
    </>
  );
}

interface NumeralProps {
  readonly hour: number;
  readonly placed: number;
  readonly suits: number;
  readonly wanted: boolean;
}

/** An hour's number, in a ring that fills as its cards come home. */
export function Numeral({ hour, placed, suits, wanted }: NumeralProps): JSX.Element {
  const letter = indexOfRank(hour) === String(hour) ? undefined : indexOfRank(hour);
  const { x, y } = polar(hour, NUMERAL_RADIUS);
  return (
    <g
      class={`numeral ${placed === suits ? 'finished' : ''} ${wanted ? 'wanted' : ''}`}
      transform={`translate(${x} ${y})`}
    >
      <circle class="disc" r={RING + 2} />
      <g transform="rotate(-90)">
        <circle class="track" r={RING} {...dashes(suits, suits, 0.14)} />
        <circle class="progress" r={RING} {...dashes(suits, placed, 0.14)} />
      </g>
      <text y={letter ? 1 : 12} font-size={letter ? 27 : hour > 9 ? 31 : 35}>
        {hour}
      </text>
      {letter && (
        <text class="letter" y="19">
          {letter}
        </text>
      )}
    </g>
  );
}

interface Props {
  readonly table: Table;
  readonly layout: PileLayout;
  /** The hour that the card in play goes to. */
  readonly wanted: number | undefined;
}

/** The outline under a pile, marked with the rank that belongs there. */
const Slot = memo(({ hour, finished, ...frame }: Frame & { readonly hour: number; readonly finished: boolean }) => {
  return (
    <g class={`slot ${finished ? 'finished' : ''}`} transform={svgTransform(frame)}>
      <rect
        x={finished ? -55 : -48}
        y={finished ? -105 : -104}
        width={finished ? 110 : 96}
        height={finished ? 162 : 170}
        rx="11"
      />
      <text transform={`translate(0 -88) rotate(${-frame.angle})`} y="7.5">
        {indexOfRank(hour)}
      </text>
    </g>
  );
});

const SteadyNumeral = memo(Numeral);

/** Everything that lies under the cards when they stand round the clock. */
export function Dial({ table, layout, wanted }: Props): JSX.Element {
  const { suits, finished } = tally(table);
  const face = useMemo(() => <DialFace />, []);
  return (
    <>
      {face}
      {HOURS.map((hour) => (
        <g key={hour}>
          <Slot hour={hour} {...layout.frame(hour)} finished={finished.includes(hour)} />
          <SteadyNumeral
            hour={hour}
            placed={pileAt(table, hourName(hour)).placed.length}
            suits={suits}
            wanted={hour === wanted}
          />
        </g>
      ))}
      {HOURS.slice(0, suits).map((king) => (
        <path
          key={king}
          class="throne"
          d={CROWN}
          transform={svgTransform({ ...kingFrame(king - 1, 84), angle: 0, scale: 1.15 })}
        />
      ))}
    </>
  );
}

/** Everything that lies under the cards when they stand in rows. */
export function Rows({ table, layout }: Props): JSX.Element {
  const { suits, finished } = tally(table);
  return (
    <>
      {PILES.map((hour) => (
        <g key={hour}>
          <Slot hour={hour} {...layout.frame(hour)} finished={finished.includes(hour)} />
          <g class="row-progress" transform={svgTransform(layout.frame(hour))}>
            {HOURS.slice(0, suits).map((n) => (
              <circle
                key={n}
                class={n <= pileAt(table, hourName(hour)).placed.length ? 'placed' : ''}
                cx={(n - (suits + 1) / 2) * 16}
                cy="80"
                r="4.5"
              />
            ))}
          </g>
        </g>
      ))}
    </>
  );
}

/** The clock's hand. It sweeps the short way to each hour, and stays there while there is none to show. */
export function Hand({
  hour,
  striking,
}: {
  readonly hour: number | undefined;
  readonly striking: boolean;
}): JSX.Element {
  const angle = useRef(0);
  const aim = striking ? 12 : hour;
  if (aim && aim !== CENTRE) angle.current = aim * 30 + 360 * Math.round((angle.current - aim * 30) / 360);
  return (
    <div
      class={`hand ${aim === CENTRE ? 'hidden' : aim ? '' : 'resting'} ${striking ? 'striking' : ''}`}
      style={{ transform: `rotate(${angle.current}deg)` }}
    >
      <svg viewBox="-110 -110 220 220" aria-hidden="true">
        <path d="M0-110L11.5-82 4-73 6 0H-6L-4-73-11.5-82Z" />
        <circle r="11" />
      </svg>
    </div>
  );
}
