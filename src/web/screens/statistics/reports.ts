import { RANKS } from '../../../cards/card.ts';
import type { GameId } from '../../../games/list.ts';
import type { FigureName } from './Figures.tsx';

/** Games that were only watched are kept apart from those that were played. */
export type Tab = GameId | 'calm';

interface Report {
  readonly figures: readonly FigureName[];
  /** Whether it matters how a deal came to the table. */
  readonly origins?: true;
  /** For a game of pure luck: a deal is won one time in so many. */
  readonly oneIn?: number;
}

const COUNTS = ['played', 'won', 'unfinished'] as const;

/** Wins in a row say something only where skill brings them. */
export const REPORTS: Readonly<Record<Tab, Report>> = {
  clock: { figures: [...COUNTS, 'sinceWin', 'faces', 'nearestMiss'], origins: true, oneIn: RANKS.length },
  kingmaker: { figures: ['solved', 'flawless'] },
  peek: { figures: [...COUNTS, 'atPar'], origins: true },
  ferris: { figures: [...COUNTS, 'sinceWin'], origins: true },
  watch: { figures: [...COUNTS, 'sinceWin', 'nearestMiss'], origins: true },
  grandfather: { figures: [...COUNTS, 'streak', 'bestStreak', 'nearestMiss'], origins: true },
  calm: { figures: ['played', 'won'] },
};
