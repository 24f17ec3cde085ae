import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Entry } from '../../../records/entry.ts';
import { luckOf, rarityOf } from '../../../records/luck.ts';
import { text } from '../../../web/page/language.ts';
import { LuckChart } from './LuckChart.tsx';

function wait(drought: number, chance: number): string {
  const say = text.value.statistics;
  const players = rarityOf(drought, chance);
  if (players < 2) return say.usualWait;
  return players > 1e6 ? say.rarestWait : say.rareWait(Math.round(players));
}

interface Props {
  readonly history: readonly Entry[];
  readonly oneIn: number;
  /** The link was to this section, so the page opens at it. */
  readonly wanted: boolean;
}

/** Answers the player who thinks that the deck is rigged. */
export function Luck({ history, oneIn, wanted }: Props): JSX.Element {
  const say = text.value.statistics;
  const { played, won, firstWin, drought, course } = useMemo(() => luckOf(history), [history]);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (wanted) section.current?.scrollIntoView();
  }, [wanted]);
  return (
    <section ref={section} class={played > 0 ? 'luck charted' : 'luck'} aria-labelledby="luck">
      <h2 id="luck">{say.luck}</h2>
      <div class="stack">
        {played > 0 && (
          <>
            <p class="verdict">
              {firstWin ? say.drought(drought) : say.noWin(drought)} {drought > 0 && wait(drought, 1 / oneIn)}
            </p>
            <p>
              {say.luckTotal(won, played, played / oneIn)} {firstWin && say.firstWin(firstWin)}
            </p>
          </>
        )}
        <p class="muted">
          {say.luckCounts} {say.nextDeal(oneIn)} <a href="#/odds/why">{text.value.odds.steps.why}</a>
        </p>
      </div>
      {played > 0 && <LuckChart course={course} chance={1 / oneIn} />}
    </section>
  );
}
