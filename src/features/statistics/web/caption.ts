// What a replay says of each move.

import type { Card } from '../../../cards/card.ts';
import { changesBetween } from '../../../engine/changes.ts';
import { isHour, pileNumber, type Table } from '../../../engine/table.ts';
import { GAMES } from '../../../games/index.ts';
import type { GameId } from '../../../games/names.ts';
import type { Messages } from '../../../locales/messages.ts';
import { type MoveWords, narrateMove } from '../../../locales/narration.ts';

interface Words extends MoveWords {
  toHour(card: Card, hour: number): string;
}

function wordsOf(game: GameId, text: Messages): Words {
  const own = GAMES[game].moveWords?.(text);
  // A game with its own name for a pile uses it for every card.
  return { ...text.play, ...own, toHour: own?.turned ?? text.statistics.toHour };
}

/** A move that turns no card is told by where the cards went. */
export function captionOf(game: GameId, before: Table, after: Table, text: Messages): string {
  const say = wordsOf(game, text);
  const moved = changesBetween(before, after).flatMap(({ from, to }) => {
    if (!to.face || (from.pile === to.pile && from.part === to.part)) return [];
    return (isHour(to.pile) ? say.toHour : text.statistics.toColumn)(to.face, pileNumber(to.pile));
  });
  const turned = after.inPlay || before.inPlay;
  return (turned && narrateMove(before, after, { play: say })) || moved.join(' ');
}
