import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../cards/card.ts';
import { albumOf, FACES } from '../../../session/album.ts';
import type { Entry } from '../../../session/entry.ts';
import { text } from '../../page/language.ts';
import { Face } from './Face.tsx';

export function Album({ history }: { readonly history: readonly Entry[] }): JSX.Element {
  const { today: say, play } = text.value;
  const { faces, found, filledIn } = useMemo(() => albumOf(history), [history]);
  return (
    <section class={`album baize ${filledIn ? 'full' : ''}`} aria-labelledby="album">
      <h2 id="album">{say.album(found, FACES)}</h2>
      <ul>
        {faces.map(({ hours, times }) => (
          <li key={hours} class={times ? '' : 'missing'}>
            <Face hours={hours} found={times > 0} />
            <span class="hours-struck" aria-hidden="true">
              {hours}
            </span>
            <span class="spoken">{play.struck(hours)}</span>
            {times > 0 ? (
              <span class="face-name">
                {at(say.faces, hours)} {times > 1 && <span class="muted">×{times}</span>}
              </span>
            ) : (
              <span class="spoken">{say.notFound}</span>
            )}
          </li>
        ))}
      </ul>
      <p class="muted">{filledIn ? say.filled(filledIn) : say.albumAbout}</p>
    </section>
  );
}
