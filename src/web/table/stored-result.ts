import { type Context, createContext } from 'preact';
import type { RoundSummary } from '../../engine/game.ts';
import type { Round } from '../../engine/round.ts';

/** What the history says of a round's deal, level or day. */
export interface StoredResult {
  /** A level's best result, and otherwise the first. It may be that of an earlier round. */
  readonly result: (RoundSummary & { readonly id: string }) | undefined;
  /** For how many days in a row, up to today or yesterday, the day's deal of this game has been won. */
  readonly run: number;
}

type Load = ((round: Round) => Promise<StoredResult | undefined>) | undefined;

/** A table in somebody else's page has no history to look in. */
export const LoadResult: Context<Load> = createContext<Load>(undefined);
