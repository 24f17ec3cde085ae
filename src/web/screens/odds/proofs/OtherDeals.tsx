import type { JSX } from 'preact';
import type { Deal } from '../../../../cards/deal.ts';
import { text } from '../../../page/language.ts';
import { dealThat } from './game.ts';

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
