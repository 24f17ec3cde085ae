// What the parent is told.
import { type Grasp, isRight } from './grasp.ts';
import { standingOf } from './path.ts';
import type { Sitting } from './sittings.ts';
import type { Try } from './tries.ts';

export type Verdict = 'known' | 'learning' | 'practise' | 'guided' | 'unmet';

export type Advice =
  | { readonly kind: 'begin' | 'done' }
  | { readonly kind: 'follows' | 'guesses' | 'onward'; readonly upTo: number }
  | { readonly kind: 'practise'; readonly rank: number }
  | { readonly kind: 'mixes'; readonly rank: number; readonly other: number };

export interface Report {
  readonly ranks: readonly (Grasp & { readonly verdict: Verdict })[];
  readonly upTo: number;
  readonly advice: Advice;
}

/** Advice looks back over so many tries, and needs so many to speak of guessing, or of a mix-up. */
const LATELY = 24;
const TO_GUESS = 6;
const TO_MIX = 3;

function verdictOf({ known, right, missed, guided, run, asked }: Grasp): Verdict {
  if (known) return 'known';
  if (right + missed === 0) return guided > 0 ? 'guided' : 'unmet';
  return run.length >= 2 || asked.every(isRight) ? 'learning' : 'practise';
}

const isWrong = (attempt: Try) => attempt.chose !== undefined && !isRight(attempt);

/** Often wrong, and about more than one pair of ranks. */
function isGuesswork(tries: readonly Try[]): boolean {
  const wrong = tries.filter(isWrong);
  const ranks = new Set(wrong.map(({ rank }) => rank));
  return tries.length >= TO_GUESS && wrong.length > 0.4 * tries.length && ranks.size > 2;
}

function mixUp(weak: readonly Grasp[]): Advice | undefined {
  const slips = weak.flatMap(({ asked }) => asked).filter(isWrong);
  const pairs = slips.map(({ rank, chose = rank }) => ({ rank: Math.min(rank, chose), other: Math.max(rank, chose) }));
  const [worst] = pairs
    .map((pair) => ({
      pair,
      times: pairs.filter(({ rank, other }) => rank === pair.rank && other === pair.other).length,
    }))
    .sort((a, b) => b.times - a.times);
  return worst && worst.times >= TO_MIX ? { kind: 'mixes', ...worst.pair } : undefined;
}

function advise(sittings: readonly Sitting[], ranks: Report['ranks'], upTo: number): Advice {
  const tries = sittings.flatMap((sitting) => sitting.tries);
  if (tries.length === 0) return { kind: 'begin' };
  if (ranks.every(({ known }) => known)) return { kind: 'done' };
  const latest = tries.slice(-LATELY);
  const unaided = tries.filter(({ guided, chose }) => !guided && chose);
  // A child who presses anywhere, light or no light, is seldom asked.
  if (isGuesswork(unaided.slice(-LATELY)) || isGuesswork(latest)) return { kind: 'guesses', upTo };
  if (!latest.some((attempt) => unaided.includes(attempt))) return { kind: 'follows', upTo };
  const slips = ({ asked }: Grasp) => asked.filter((attempt) => !isRight(attempt)).length;
  const weak = ranks.filter(({ known }) => !known);
  const [weakest] = weak.filter(({ verdict }) => verdict === 'practise').sort((a, b) => slips(b) - slips(a));
  return mixUp(weak) ?? (weakest ? { kind: 'practise', rank: weakest.rank } : { kind: 'onward', upTo });
}

export function reportOf(sittings: readonly Sitting[]): Report {
  const { grasps, upTo } = standingOf(sittings);
  const ranks = grasps.map((grasp) => ({ ...grasp, verdict: verdictOf(grasp) }));
  return { ranks, upTo, advice: advise(sittings, ranks, upTo) };
}
