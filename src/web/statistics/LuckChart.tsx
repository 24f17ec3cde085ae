import './luck-chart.css';
import type { JSX } from 'preact';
import { at } from '../../cards/card.ts';
import type { Count } from '../../session/statistics.ts';
import { text } from '../platform/language.ts';
import { fairBand } from './fair-band.ts';

interface Props {
  readonly course: readonly Count[];
  readonly chance: number;
}

/** The win rate, game by game, inside the band that a fair deck gives. */
export function LuckChart({ course, chance }: Props): JSX.Element {
  const say = text.value.statistics;
  const points = course.map(({ played, won }) => {
    const [low, high] = fairBand(played, chance);
    return { played, rate: won / played, low, high };
  });
  const last = at(points, -1);
  // The first few games swing too widely to set the scale, and run off the top.
  const settled = points.slice(Math.floor(points.length / 8));
  const top = Math.ceil(10 * Math.max(0.2, ...settled.flatMap(({ rate, high }) => [rate, high]))) / 10;
  const y = (rate: number) => 100 - (100 * rate) / top;
  const line = (part: 'rate' | 'low' | 'high') => [
    `0,${y(at(points, 0)[part])}`,
    ...points.map((point) => `${(100 * point.played) / last.played},${y(point[part])}`),
  ];
  return (
    <figure class="luck-chart tile">
      <div class="plot" role="img" aria-label={say.chart(last.rate, last.low, last.high)}>
        <div class="rates">
          {[top, top / 2, 0].map((rate) => (
            <span key={rate}>{say.percent(rate)}</span>
          ))}
        </div>
        <div class="lines">
          <svg viewBox="0 -1 100 102" preserveAspectRatio="none" aria-hidden="true">
            <polygon class="band" points={[...line('high'), ...line('low').toReversed()].join(' ')} />
            <path class="fair" d={`M0 ${y(chance)}H100`} />
            <polyline class="rate" points={line('rate').join(' ')} />
          </svg>
          <span class="now" style={{ top: `${(y(last.rate) + 1) / 1.02}%` }} />
        </div>
        <div class="games">
          <span>0</span>
          <span>{say.gamesPlayed}</span>
          <span>{say.number(last.played)}</span>
        </div>
      </div>
      <figcaption class="row">
        <span class="key rate">{say.yourRate}</span>
        <span class="key band">{say.fairBand}</span>
        <span class="key fair">{say.average}</span>
      </figcaption>
    </figure>
  );
}
