import type { Score } from '../catalogue/descriptor.ts';
import { CATALOGUE } from '../catalogue/list.ts';
import { countsOf } from '../games/counts.ts';
import type { Outcome } from '../games/game.ts';
import type { GameId } from '../games/list.ts';
import type { Mode, Notes, Origin, Round } from './round.ts';
import { positionOf } from './session.ts';

/** A round summed up: all that the statistics need, without its deck and moves. */
export interface Entry {
  readonly id: string;
  readonly game: GameId;
  readonly mode: Mode;
  readonly origin: Origin;
  readonly deal: string;
  readonly startedAt: number;
  readonly elapsed: number;
  readonly helped: boolean;
  /** `playing` is a round that was left unfinished. */
  readonly outcome: Outcome;
  readonly moves: number;
  /** Cards that had not been reached. */
  readonly left: number;
  readonly score: Score;
  readonly notes: Notes;
}

export function entryOf(round: Round): Entry {
  const { id, mode, origin, startedAt, elapsed, helped, notes, stuck, session } = round;
  const position = positionOf(session);
  return {
    id,
    game: session.game,
    mode,
    origin,
    deal: session.deal.name,
    startedAt,
    elapsed,
    helped,
    outcome: stuck ? 'playing' : position.outcome,
    moves: session.cursor,
    left: countsOf(position.table).waiting,
    score: CATALOGUE[session.game].score(position),
    notes,
  };
}

/**
 * One entry for each round, oldest first, from entries in the order they were written. A round's first ending
 * stands. A deal that has been played before is a replay, however it came to the table.
 */
export function historyOf<Item extends Entry>(written: readonly Item[]): readonly Item[] {
  // The sort is stable, and brings the entries of a round together.
  const sorted = written.toSorted((a, b) => a.startedAt - b.startedAt || Number(a.id > b.id) - Number(a.id < b.id));
  const history: Item[] = [];
  const dealt = new Map<GameId, Set<string>>();
  for (const entry of sorted) {
    const last = history.at(-1);
    if (last?.startedAt === entry.startedAt && last.id === entry.id) {
      if (last.outcome === 'playing') history[history.length - 1] = { ...entry, origin: last.origin };
      continue;
    }
    const deals = dealt.get(entry.game) ?? new Set();
    const known = deals.size;
    dealt.set(entry.game, deals.add(entry.deal));
    history.push(deals.size > known ? entry : { ...entry, origin: 'replay' });
  }
  return history;
}
