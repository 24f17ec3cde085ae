// The shortest way to move a run one card at a time. Its cards are known by their places in it, from 0 at its foot.
import { at, type Deck } from '../../../cards/card.ts';
import type { Move } from '../../../engine/rules.ts';
import { COLUMNS, makeGrandfatherMove } from '../rules.ts';
import { type Columns, columnName, fits } from './columns.ts';

// What a card lies on, in two bits. Which empty column, or which card of the right rank, makes no difference.
const [AS_AT_FIRST, ON_TARGET, ON_FLOOR, ON_OTHER_CARD] = [0, 1, 2, 3];
const NONE = -1;

interface Stage {
  /** What each card lies on. */
  readonly key: number;
  /** Each column's exposed card, if it is one of the run. */
  readonly tops: readonly number[];
  readonly last?: { readonly stage: Stage; readonly card: number; readonly to: number };
}

function movesTo({ last }: Stage, run: Deck): Move[] {
  return last ? [...movesTo(last.stage, run), makeGrandfatherMove(at(run, last.card), columnName(last.to))] : [];
}

/** Breadth first, moving only the run's own cards. They may rest on the way in empty columns and on other cards. */
export function shift(columns: Columns, run: Deck, target: number): Move[] | undefined {
  const beneath = columns.map((cards) => cards.findLast((card) => !run.includes(card)));
  const takes = run.map((card) => beneath.map((exposed) => fits(card, exposed)));
  const supports = beneath.map((card, column) => (column === target ? ON_TARGET : card ? ON_OTHER_CARD : ON_FLOOR));
  const first = { key: 0, tops: columns.map((cards) => (cards.includes(at(run, 0)) ? run.length - 1 : NONE)) };
  const seen = new Set([first.key]);
  const queue: Stage[] = [first];
  for (const stage of queue) {
    for (let from = 0; from < COLUMNS; from++) {
      const card = stage.tops[from] as number;
      if (card === NONE) continue;
      const lifted = stage.key & ~(3 << (2 * card));
      for (let to = 0; to < COLUMNS; to++) {
        const top = stage.tops[to];
        if (top === NONE ? !takes[card]?.[to] : top !== card - 1) continue;
        const key = lifted | ((top === NONE ? (supports[to] as number) : AS_AT_FIRST) << (2 * card));
        if (seen.has(key)) continue;
        seen.add(key);
        const uncovered = card > 0 && lifted === stage.key ? card - 1 : NONE;
        const next = { key, tops: stage.tops.with(from, uncovered).with(to, card), last: { stage, card, to } };
        // The foot is on the target, and the rest are on it as at first.
        if (key === ON_TARGET) return movesTo(next, run);
        queue.push(next);
      }
    }
  }
  return undefined;
}
