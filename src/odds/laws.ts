// The exact laws of Clock and its relations, for any pack. docs/mathematics.md proves each one.
import Fraction from 'fraction.js';

/** The highest rank plays the King's part. */
export interface Pack {
  readonly ranks: number;
  readonly suits: number;
}

/** The chance of each possible value, in rising order of value. */
export type Law = ReadonlyMap<number, Fraction>;

const FULL_PACK: Pack = { ranks: 13, suits: 4 };

/** Whole coefficients, lowest power first. */
type Polynomial = readonly bigint[];

function choose(from: number, count: number): bigint {
  let ways = 1n;
  for (let i = 0; i < count; i++) ways = (ways * BigInt(from - i)) / BigInt(i + 1);
  return ways;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function sum(terms: readonly Fraction[]): Fraction {
  return terms.reduce((total, term) => total.add(term), new Fraction(0));
}

function product(factors: readonly Polynomial[]): Polynomial {
  return factors.reduce(
    (a, b) =>
      range(0, a.length + b.length - 2).map((power) =>
        b.reduce((total, coefficient, i) => total + coefficient * (a[power - i] ?? 0n), 0n),
      ),
    [1n],
  );
}

export function meanOf(law: Law): Fraction {
  return sum([...law].map(([value, chance]) => chance.mul(value)));
}

/** Cards turned in Clock: the place of the last King in a shuffled pack. */
export function turnedLaw({ ranks, suits }: Pack = FULL_PACK): Law {
  const placings = choose(ranks * suits, suits);
  return new Map(range(suits, ranks * suits).map((k) => [k, new Fraction(choose(k - 1, suits - 1), placings)]));
}

/** Hours struck in Clock: the Kings are as likely to be complete first, or second, or last, as any other rank. */
export function hoursLaw({ ranks }: Pack = FULL_PACK): Law {
  return new Map(range(0, ranks - 1).map((hours) => [hours, new Fraction(1, ranks)]));
}

/** An exchange can always remove a loop. */
export function peekWin(): Fraction {
  return new Fraction(1);
}

/** The last card of a shuffled pack must be a King. */
export function clockWin({ ranks, suits }: Pack = FULL_PACK): Fraction {
  return new Fraction(suits, ranks * suits);
}

/** Of the Kings and the ranks with riders, each is as likely as another to be the first with all its cards up. */
export function raceWin(riders: number): Fraction {
  return new Fraction(1, riders + 1);
}

/** With m cards face down, the bottom card of a pile of n wins with chance n/m; best play takes the fullest. */
export function watchWin(pack: Pack = FULL_PACK): Fraction {
  const { ranks, suits } = pack;
  const others = (ranks - 1) * suits;
  // Coefficient m of entry n counts the sets of m cards with at most n of any rank.
  const withAtMost = range(0, suits - 1).map((n) =>
    product(Array(ranks - 1).fill(range(0, n).map((cards) => choose(suits, cards)))),
  );
  return sum(
    [...turnedLaw(pack)].map(([turned, chance]) => {
      const faceDown = ranks * suits - turned;
      if (faceDown === 0) return chance;
      const sets = choose(others, faceDown);
      const meanFullest = sum(withAtMost.map((ways) => new Fraction(sets - (ways[faceDown] ?? 0n), sets)));
      return chance.mul(meanFullest).div(faceDown);
    }),
  );
}

/** Loops among the bottom cards, which is Peek's par: by inclusion and exclusion over the hours that lie on loops. */
export function loopsLaw({ ranks, suits }: Pack = FULL_PACK): Law {
  const terms = range(0, ranks - 1).map((hours) => {
    const dealings = range(1, hours).reduce((ways, i) => ways * BigInt(ranks * suits - i + 1), 1n);
    return {
      weight: new Fraction(choose(ranks - 1, hours) * BigInt(suits) ** BigInt(hours), dealings),
      loops: product(range(1, hours).map((i) => [BigInt(i - 2), 1n])),
    };
  });
  return new Map(
    range(0, ranks - 1).map((k) => [k, sum(terms.map(({ weight, loops }) => weight.mul(loops[k] ?? 0n)))]),
  );
}

/** The chance of at least one win in so many games. */
export function winWithin(games: number, chance: Fraction): Fraction {
  return new Fraction(1).sub(new Fraction(1).sub(chance).pow(games));
}

/** The fewest games in which a win is at least this sure. `sureness` must be below 1. */
export function gamesUntilSure(sureness: number, chance: Fraction): number {
  let games = 1;
  while (winWithin(games, chance).lt(sureness)) games++;
  return games;
}
