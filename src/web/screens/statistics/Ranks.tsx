import type { JSX } from 'preact';
import { makeCard } from '../../../cards/card.ts';
import type { Entry } from '../../../session/entry.ts';
import { progressOf } from '../../../session/statistics.ts';
import { text } from '../../page/language.ts';
import { CardFace } from '../../table/drawings/CardFace.tsx';

/** For a parent: which ranks the child places at the first try. */
export function Ranks({ history }: { readonly history: readonly Entry[] }): JSX.Element {
  const { statistics: say, cards } = text.value;
  const progress = progressOf(history);
  const weak = progress.filter(({ verdict }) => verdict === 'practise').map(({ rank }) => cards.rank(rank));
  return (
    <section class="stack" aria-labelledby="ranks">
      <h2 id="ranks">{say.ranks}</h2>
      <p class="verdict">{say.practise(weak)}</p>
      <ul class="ranks">
        {progress.map(({ rank, placed, firstTry, verdict }) => (
          <li key={rank} class={`tile ${verdict}`}>
            <CardFace card={makeCard(rank, 'H')} />
            <span class="spoken">{cards.rank(rank)}</span>
            <strong>{say.verdicts[verdict]}</strong>
            {placed > 0 && <span class="muted">{say.firstTries(firstTry, placed)}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
