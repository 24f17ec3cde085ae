import type { JSX } from 'preact';
import type { Deal } from '../../../../cards/deal.ts';
import { playClock } from '../../../../games/clock/playout.ts';
import { text } from '../../../../web/page/language.ts';
import { randomDeal } from '../../../../web/platform/random.ts';

function dealThat(wins: boolean): Deal {
  let deal = randomDeal();
  while (playClock(deal.deck).won !== wins) deal = randomDeal();
  return deal;
}

export function OtherDeals({ show }: { show(deal: Deal): void }): JSX.Element {
  const { odds } = text.value;
  return (
    <div class="row">
      {[true, false].map((wins) => (
        <button key={wins} type="button" class="button" onClick={() => show(dealThat(wins))}>
          {wins ? odds.aWin : odds.aLoss}
        </button>
      ))}
    </div>
  );
}
