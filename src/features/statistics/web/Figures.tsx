import type { JSX } from 'preact';
import { FACES } from '../../../records/album.ts';
import type { Statistics } from '../../../records/statistics.ts';
import { text } from '../../../web/page/language.ts';

export type FigureName = Exclude<keyof Statistics, 'byOrigin'> | 'faces';

interface Props {
  readonly names: readonly FigureName[];
  /** A figure that has no value yet is left out. */
  readonly values: Readonly<Record<FigureName, number | undefined>>;
}

export function Figures({ names, values }: Props): JSX.Element {
  const { statistics: say } = text.value;
  const formats: Partial<Record<FigureName, (value: number) => string>> = {
    nearestMiss: say.cards,
    faces: (found) => `${found} / ${FACES}`,
  };
  const notes = names.flatMap((name) => (name in say.leftOut ? say.leftOut[name as keyof typeof say.leftOut] : []));
  const list = (
    <dl class="figures">
      {names.map((name) => {
        const value = values[name];
        return (
          value !== undefined && (
            <div key={name}>
              <dt>{say[name]}</dt>
              <dd>{(formats[name] ?? say.number)(value)}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
  return (
    <div class="stack">
      {list}
      <p class="muted">{notes.join(' ')}</p>
    </div>
  );
}

/** The games by kind of deal, unless that would only repeat the totals. */
export function Origins({ byOrigin }: Pick<Statistics, 'byOrigin'>): JSX.Element | null {
  const say = text.value.statistics;
  if (byOrigin.length < 2) return null;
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
