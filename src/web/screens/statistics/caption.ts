// What a replay says of each move.
import type { Card } from '../../../cards/card.ts';
import { changesBetween } from '../../../games/changes.ts';
import type { GameId } from '../../../games/list.ts';
import { isHour, pileNumber, type Table } from '../../../games/table.ts';
import type { Messages } from '../../../text/messages.ts';
import { type MoveWords, narrateMove } from '../../../text/narration.ts';

interface Words extends MoveWords {
  toHour(card: Card, hour: number): string;
}

function wordsOf(game: GameId, { play, statistics, ferris }: Messages): Words {
  return game === 'ferris'
    ? { ...play, turned: ferris.turned, hourFinished: ferris.bang, toHour: ferris.turned }
    : { ...play, toHour: statistics.toHour };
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
