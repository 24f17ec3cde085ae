import { RANKS } from '../../cards/card.ts';
import { stickersWon } from '../../features/learn/web/children.ts';
import { GAMES } from '../../games/index.ts';
import { type Progress, towards } from '../../games/profile.ts';
import type { Messages } from '../../locales/messages.ts';
import { albumOf, FACES } from '../../records/album.ts';
import type { Entry } from '../../records/entry.ts';
import { entriesOf, statisticsOf } from '../../records/statistics.ts';
import type { Shelved } from './pictures.tsx';

/** How far the player has come with something on the shelf. There is nothing, until it has been played. */
export function progressOf(item: Shelved, history: readonly Entry[], text: Messages): Progress | undefined {
  const own = entriesOf(history, item);
  if (item === 'calm') return undefined;
  if (item === 'learn') return towards(stickersWon(own), RANKS.length, text.shelf.stickers);
  const { progress, report } = GAMES[item];
  if (progress) return progress(own, text);
  if (report.figures.includes('faces')) return towards(albumOf(own).found, FACES, text.today.album);
  const { won, played } = statisticsOf(own);
  return played > 0 ? { words: text.shelf.wonOf(won, played) } : undefined;
}
