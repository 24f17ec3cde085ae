import './toy.css';
import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at, SUITS } from '../../../../../cards/card.ts';
import { anyOrder, countToyDeals, everyOrder, type Toy, toyPack, toyWins } from '../../../../../odds/toy.ts';
import { WIN } from '../../../../../records/classes.ts';
import { text } from '../../../../../web/page/language.ts';
import { number } from '../../../../../web/page/numbers.ts';
import { useStops } from '../clicker.ts';
import { useSpoken } from '../spoken.ts';
import { ToyDeal, ToyDial } from './ToyDeal.tsx';

/** The clicker's way from the smallest clock to the real one. */
const TOYS: readonly Toy[] = [
  { hours: 1, suits: 1 },
  { hours: 2, suits: 1 },
  { hours: 3, suits: 1 },
  { hours: 1, suits: 2 },
  { hours: 5, suits: 1 },
  { hours: 12, suits: 4 },
];
const MOST_DIALS = 6;
const MOST_CARDS = 24;
const MOST_DOTS = 720;
const DOTS_DOWN = 30;

function Amount({
  name,
  toy,
  most,
  set,
}: {
  name: keyof Toy;
  toy: Toy;
  most: number;
  set(toy: Toy): void;
}): JSX.Element {
  const say = text.value.lesson.toy[name];
  const change = (by: number, label: string, Icon: typeof Plus) => {
    const amount = toy[name] + by;
    const isPossible = amount >= 1 && amount <= most;
    return (
      <button
        type="button"
        class="button icon"
        aria-label={label}
        aria-disabled={!isPossible}
        onClick={() => isPossible && set({ ...toy, [name]: amount })}
      >
        <Icon aria-hidden="true" />
      </button>
    );
  };
  return (
    <div class="toy-amount">
      {change(-1, say.fewer, Minus)}
      <b>{say.amount(toy[name])}</b>
      {change(1, say.more, Plus)}
    </div>
  );
}

export function ToyClock(): JSX.Element {
  const { lesson, odds } = text.value;
  const say = lesson.toy;
  const stepping = useStops([...TOYS.keys()], 0);
  const [own, setOwn] = useState<{ at: number; toy: Toy }>();
  const toy = own?.at === stepping.at ? own.toy : at(TOYS, stepping.at);
  const set = (changed: Toy) => setOwn({ at: stepping.at, toy: changed });
  const isEvery = countToyDeals(toy) <= MOST_DOTS;
  const deals = useMemo(() => {
    const pack = toyPack(toy);
    const decks = isEvery ? everyOrder(pack) : Array.from({ length: MOST_DOTS }, () => anyOrder(pack, Math.random));
    return decks
      .map((deck) => ({ deck, wins: toyWins(toy, deck) }))
      .toSorted((a, b) => Number(b.wins) - Number(a.wins));
  }, [toy]);
  const wins = deals.filter((deal) => deal.wins).length;
  const count = (isEvery ? say.every : say.some)(wins, deals.length);
  const [piles, chance] = [say.piles(toy.hours + 1), lesson.oneIn(number(toy.hours + 1))];
  useSpoken(stepping, `${say.hours.amount(toy.hours)}, ${say.suits.amount(toy.suits)}.`, count, piles, chance);
  const down = deals.length < MOST_DOTS ? DOTS_DOWN / 3 : DOTS_DOWN;
  return (
    <>
      <div class="slide-words">
        <p>{say.intro}</p>
        <div class="toy-amounts">
          <Amount name="hours" toy={toy} most={WIN} set={set} />
          <Amount name="suits" toy={toy} most={SUITS.length} set={set} />
        </div>
        <p>
          {count} {deals.length > MOST_DIALS && (deals.length > MOST_CARDS ? say.dots : say.rows)}
        </p>
        <p class="slide-point">
          {piles} <b class="toy-chance">{chance}</b>
        </p>
      </div>
      <div class="baize slide-picture toy" data-deals={deals.length} data-suits={toy.suits}>
        {deals.length <= MOST_DIALS ? (
          deals.map(({ deck, wins: won }, i) => (
            <figure key={i} class={won ? 'won' : undefined}>
              <ToyDial toy={toy} deck={deck} />
              <figcaption>{won ? odds.won : odds.lost}</figcaption>
            </figure>
          ))
        ) : deals.length <= MOST_CARDS ? (
          deals.map((deal, i) => <ToyDeal key={i} toy={toy} {...deal} />)
        ) : (
          <>
            <ToyDial toy={toy} />
            <svg class="toy-dots" viewBox={`0 0 ${deals.length / down} ${down}`} aria-hidden="true">
              {deals.map(({ wins: won }, i) => (
                <circle
                  key={i}
                  class={won ? 'won' : undefined}
                  cx={Math.floor(i / down) + 0.5}
                  cy={(i % down) + 0.5}
                  r="0.4"
                />
              ))}
            </svg>
          </>
        )}
      </div>
    </>
  );
}
