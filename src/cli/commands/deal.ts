import { at, type Deck } from '../../cards/card.ts';
import type { Deal } from '../../cards/deal.ts';
import { isHour } from '../../engine/table.ts';
import { GAMES } from '../../games/index.ts';
import type { GameId } from '../../games/names.ts';
import { dealsFrom, namedDeal } from '../deals.ts';
import { asUsage } from '../failure.ts';
import type { Format } from '../options.ts';
import { printAll } from '../output.ts';
import { formatter } from '../report.ts';
import { results } from '../text/results.ts';

interface Flags {
  readonly game: GameId;
  readonly count?: number;
  readonly format: Format;
}

type Dealt = { readonly deal: string; readonly deck: Deck } & (
  | { readonly piles: readonly Deck[] }
  | { readonly columns: readonly Deck[] }
);

function layOut(game: GameId, { name, deck }: Deal): Dealt {
  const ownPiles = asUsage(() => GAMES[game].layOut?.(deck));
  if (ownPiles) return { deal: name, deck, piles: ownPiles.map((ids) => ids.map((id) => at(deck, id)).reverse()) };
  const { piles } = GAMES[game].rules.table(asUsage(() => GAMES[game].rules.start(deck, {})));
  const stacks = (some: typeof piles) => some.map((pile) => pile.waiting.flatMap(({ id }) => deck[id] ?? []));
  const columns = piles.filter((pile) => !isHour(pile.name));
  if (columns.length > 0) return { deal: name, deck, columns: stacks(columns) };
  return { deal: name, deck, piles: stacks(piles).map((pile) => pile.reverse()) };
}

/** `words` is the deal's name, which the shell splits if it is typed in groups, as in 482 113 907. */
export async function deal(words: readonly string[], { game, count, format }: Flags): Promise<void> {
  const spell = await formatter<Dealt>(format, {
    text(dealt) {
      if ('columns' in dealt) return results.dealtToColumns(dealt.deal, dealt.deck, dealt.columns);
      if (GAMES[game].layOut) return results.dealtToPiles(dealt.deal, dealt.deck, dealt.piles);
      return results.dealtToHours(dealt.deal, dealt.deck);
    },
    csv: (dealt) => ({ deal: dealt.deal, deck: dealt.deck.join(' ') }),
  });
  const first = namedDeal(words.length > 0 ? words.join(' ') : undefined);
  await printAll(dealsFrom(first, count), (next) => spell(layOut(game, next)));
}
