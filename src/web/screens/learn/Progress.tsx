import type { JSX } from 'preact';
import { makeCard } from '../../../cards/card.ts';
import type { Child } from '../../../session/learning/family.ts';
import { RUN_TO_KNOW } from '../../../session/learning/grasp.ts';
import { reportOf } from '../../../session/learning/report.ts';
import { text } from '../../page/language.ts';
import { CardFace } from '../../table/drawings/CardFace.tsx';
import { childIn, useFamily } from './children.ts';
import { helpLevel } from './choices.ts';
import { Faces } from './Faces.tsx';
import { ParentsPage } from './ParentsPage.tsx';
import { Picture, StickerClock } from './pictures.tsx';

function Report({ child: { sittings, stickers } }: { readonly child: Child }) {
  const { learn, cards } = text.value;
  const { ranks, upTo, advice } = reportOf(sittings);
  const silent = sittings.filter(({ tries }) => tries.length === 0).length;
  return (
    <>
      <section class="next-step" aria-labelledby="next">
        <StickerClock stickers={stickers} />
        <div>
          <h2 id="next">{learn.next}</h2>
          <p class="advice">{learn.advice(advice)}</p>
          {sittings.length > 0 && <p class="muted">{learn.standing(sittings.length, upTo)}</p>}
        </div>
      </section>
      {helpLevel.value === 'always' && <p>{learn.alwaysShown}</p>}
      <ul class="ranks">
        {ranks.map(({ rank, verdict, right, missed, guided }) => (
          <li key={rank} class={verdict}>
            <CardFace card={makeCard(rank, 'H')} />
            {stickers.includes(rank) && <Picture name={`sticker-${rank}`} />}
            <span class="spoken">{cards.rank(rank)}</span>
            <div>
              <strong>{learn.verdicts[verdict]}</strong>
              {right + missed > 0 && <p>{learn.alone(right, right + missed)}</p>}
              {guided > 0 && <p class="muted">{learn.guided(guided)}</p>}
            </div>
          </li>
        ))}
      </ul>
      <p class="muted">
        {learn.judged(RUN_TO_KNOW)} {silent > 0 && learn.unjudged(silent)}
      </p>
    </>
  );
}

/** For the parent: what the child has shown, and nothing more. */
export function Progress(): JSX.Element {
  const [family] = useFamily();
  return (
    <ParentsPage page="progress">
      {family && family.length > 1 && <Faces family={family} />}
      {family && <Report child={childIn(family)} />}
    </ParentsPage>
  );
}
