import type { JSX } from 'preact';
import { at, KING, makeCard } from '../../../../../cards/card.ts';
import { type Toy, type ToyCard, type ToyDeck, toyPiles } from '../../../../../odds/toy.ts';
import { polar } from '../../../../../web/board/layout.ts';
import { Chip } from '../../proofs/Chip.tsx';

const SUIT_ORDER = ['S', 'H', 'C', 'D'] as const;

const cardOf = ({ hours }: Toy, { pile, suit }: ToyCard) =>
  makeCard(pile === hours ? KING : pile + 1, at(SUIT_ORDER, suit));

/** A small deal, face up: a column for each hour and one for the centre, with the top cards uppermost. */
export function ToyDeal({
  toy,
  deck,
  wins,
}: {
  readonly toy: Toy;
  readonly deck: ToyDeck;
  readonly wins: boolean;
}): JSX.Element {
  const piles = toyPiles(toy, deck);
  const [width, height] = [piles.length * 42 + 22, toy.suits * 59 + 11];
  return (
    <svg class={`toy-deal ${wins ? 'won' : ''}`} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="toy-mat" width={width} height={height} rx="8" />
      {piles.flatMap((pile, i) =>
        pile
          .toReversed()
          .map((card, depth) => (
            <Chip
              key={`${i} ${depth}`}
              card={cardOf(toy, card)}
              x={27 + i * 42 + (i === toy.hours ? 10 : 0)}
              y={35 + depth * 59}
            />
          )),
      )}
    </svg>
  );
}

/** A toy clock as it is dealt. With a deck its top cards show. */
export function ToyDial({ toy, deck }: { readonly toy: Toy; readonly deck?: ToyDeck }): JSX.Element {
  const { hours, suits } = toy;
  const scale = hours > 8 ? 0.6 : hours > 3 ? 0.9 : 1.25;
  const tops = deck && toyPiles(toy, deck).map((pile) => cardOf(toy, at(pile, -1)));
  const places = Array.from({ length: hours }, (_, i) => ((i + 1) * 12) / hours);
  return (
    <svg class="toy-dial" viewBox="-165 -165 330 330" aria-hidden="true">
      <circle r="162" />
      <circle class="toy-centre" r="44" />
      {[...places.map((place) => polar(place, hours > 3 ? 96 : 86)), polar(0, 0)].flatMap(({ x, y }, pile) =>
        Array.from({ length: suits }, (_, i) => (
          <Chip
            key={`${pile} ${i}`}
            card={tops?.[pile]}
            x={x + (i - (suits - 1) / 2) * 3}
            y={y - (i - (suits - 1) / 2) * 3}
            scale={scale}
          />
        )),
      )}
      {places.map((place, i) => (
        <text key={i} x={polar(place, 142).x} y={polar(place, 142).y + 10}>
          {i + 1}
        </text>
      ))}
    </svg>
  );
}
