import type { JSX } from 'preact';
import type { Statistics } from '../../../session/statistics.ts';
import { text } from '../../page/language.ts';

interface Props {
  readonly totals: Statistics;
  /** Streaks mean nothing in a lesson, or in games that were only watched. */
  readonly detailed: boolean;
  readonly puzzle: boolean;
}

function Figure({ label, value }: { readonly label: string; readonly value: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Figures({ totals, detailed, puzzle }: Props): JSX.Element {
  const say = text.value.statistics;
  const { nearestMiss } = totals;
  const counts = ['played', 'won', 'unfinished', 'streak', 'bestStreak'] as const;
  return (
    <dl class="figures">
      {counts.slice(0, detailed ? undefined : 3).map((name) => (
        <Figure key={name} label={say[name]} value={say.number(totals[name])} />
      ))}
      {puzzle && <Figure label={say.atPar} value={say.number(totals.atPar)} />}
      {detailed && nearestMiss !== undefined && <Figure label={say.nearestMiss} value={say.cards(nearestMiss)} />}
    </dl>
  );
}

/** The games by kind of deal, unless all were dealt at random. */
export function Origins({ byOrigin }: Pick<Statistics, 'byOrigin'>): JSX.Element | null {
  const say = text.value.statistics;
  if (byOrigin.every(({ origin }) => origin === 'random')) return null;
  return (
    <table class="origins">
      <thead>
        <tr>
          <th scope="col">{say.deals}</th>
          <th scope="col">{say.played}</th>
          <th scope="col">{say.won}</th>
        </tr>
      </thead>
      <tbody>
        {byOrigin.map(({ origin, played, won }) => (
          <tr key={origin}>
            <th scope="row">{say.origin(origin)}</th>
            <td>{say.number(played)}</td>
            <td>{say.number(won)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
