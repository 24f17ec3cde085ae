import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry } from '../../../session/entry.ts';
import { luckOf, rarityOf } from '../../../session/luck.ts';
import { text } from '../../page/language.ts';
import { LuckChart } from './LuckChart.tsx';

function wait(drought: number, chance: number): string {
  const say = text.value.statistics;
  const players = rarityOf(drought, chance);
  if (players < 2) return say.usualWait;
  return players > 1e6 ? say.rarestWait : say.rareWait(Math.round(players));
}

/** Answers the player who thinks that the deck is rigged. */
export function Luck({ history, oneIn }: { readonly history: readonly Entry[]; readonly oneIn: number }): JSX.Element {
  const say = text.value.statistics;
  const { played, won, firstWin, drought, course } = useMemo(() => luckOf(history), [history]);
  return (
    <section class={played > 0 ? 'luck charted' : 'luck'} aria-labelledby="luck">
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
