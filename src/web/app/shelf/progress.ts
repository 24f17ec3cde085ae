import { LAST_LEVEL } from '../../../analysis/kingmaker/puzzles.ts';
import { RANKS } from '../../../cards/card.ts';
import { albumOf, FACES } from '../../../session/album.ts';
import type { Entry } from '../../../session/entry.ts';
import { stickersWon } from '../../../session/learning/path.ts';
import { marksOf } from '../../../session/levels.ts';
import { entriesOf, statisticsOf } from '../../../session/statistics.ts';
import type { Messages } from '../../../text/messages.ts';
import type { Shelved } from './pictures.tsx';

export interface Progress {
  readonly words: string;
  /** From 0 to 1, where there is something to complete. */
  readonly share?: number;
}

/** From the entries of that one game. Nothing, while there is nothing to show. */
type Measure = (history: readonly Entry[], text: Messages) => Progress | undefined;

function towards(done: number, all: number, words: (done: number, all: number) => string): Progress | undefined {
  return done > 0 ? { words: words(done, all), share: done / all } : undefined;
}

const wins: Measure = (history, { shelf }) => {
  const { won, played } = statisticsOf(history);
  return played > 0 ? { words: shelf.wonOf(won, played) } : undefined;
};

const MEASURES: Partial<Record<Shelved, Measure>> = {
  clock: (history, { today }) => towards(albumOf(history).found, FACES, today.album),
  kingmaker: (history, { shelf }) => towards(marksOf(history, 'level').size, LAST_LEVEL, shelf.levels),
  learn: (history, { shelf }) => towards(stickersWon(history), RANKS.length, shelf.stickers),
  calm: () => undefined,
};

export function progressOf(item: Shelved, history: readonly Entry[], text: Messages): Progress | undefined {
  return (MEASURES[item] ?? wins)(entriesOf(history, item), text);
}
