import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../cards/card.ts';
import { albumOf, FACES } from '../../../records/album.ts';
import type { Entry } from '../../../records/entry.ts';
import { host } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { Face } from '../../../web/pictures/Face.tsx';
import { CHOSEN_FACE, NO_FACE } from '../../../web/table/drawings/chosen-face.ts';

export function Album({ history }: { readonly history: readonly Entry[] }): JSX.Element {
  const { today: say, play } = text.value;
  const { faces, found, filledIn } = useMemo(() => albumOf(history), [history]);
  const chosen = host.settings(CHOSEN_FACE);
  function choose(hours: number) {
    chosen.value = chosen.value === hours ? NO_FACE : hours;
  }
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
              <button
                type="button"
                class="face-name"
                aria-pressed={chosen.value === hours}
                onClick={() => choose(hours)}
              >
                {at(say.faces, hours)} {times > 1 && <span class="muted">×{times}</span>}
                {chosen.value === hours && <strong>{say.onClock}</strong>}
              </button>
            ) : (
              <span class="spoken">{say.notFound}</span>
            )}
          </li>
        ))}
      </ul>
      <p class="muted">
        {filledIn ? say.filled(filledIn) : say.albumAbout} {found > 0 && say.chooseFace}
      </p>
    </section>
  );
}
