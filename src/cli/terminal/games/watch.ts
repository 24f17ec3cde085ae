import { bestExchange } from '../../../analysis/watch.ts';
import { at } from '../../../cards/card.ts';
import { countsOf } from '../../../games/counts.ts';
import { pileNumber } from '../../../games/table.ts';
import { parseWatchMove } from '../../../games/watch.ts';
import { legalMoves, movesPlayed, outcomeOf, type Session, tableOf } from '../../../session/session.ts';
import { messages as en } from '../../../text/en/index.ts';
import { playing } from '../../../text/terminal/playing.ts';
import { PANEL } from '../dial.ts';
import { type Presentation, stepCursor } from '../presentation.ts';
import { clock, drawClock } from './clock.ts';

const choicesIn = (session: Session) => legalMoves(session).flatMap((move) => parseWatchMove(move) ?? []);
const isChoosing = (session: Session) => choicesIn(session).length > 0;
const hasExchanged = (session: Session) => movesPlayed(session).some(parseWatchMove);

function naming(session: Session, cursor: number): string {
  const { hour, depth } = at(choicesIn(session), cursor);
  return en.watch.card(hour, depth, at(tableOf(session).piles, hour - 1).waiting.length);
}

export const watch: Presentation = {
  ...clock,
  prompt: (session) => (isChoosing(session) ? en.watch.choose : clock.prompt(session)),
  narrate: (before, after) => clock.narrate(before, after) + (isChoosing(after) ? ` ${en.watch.choose}` : ''),
  ending(session) {
    const counts = countsOf(tableOf(session));
    if (outcomeOf(session) === 'playing') return undefined;
    if (outcomeOf(session) === 'won') return en.play.headed(en.play.won, en.watch.wonDetail(hasExchanged(session)));
    return en.play.headed(en.play.lost(counts), en.watch.lostDetail(counts.waiting));
  },
  hint(session, asked, view) {
    const best = bestExchange(tableOf(session));
    if (!best) return clock.hint(session, asked, view);
    const { move, hour, chance } = best;
    return { say: en.watch.best(hour, chance.wins, chance.of), cursor: legalMoves(session).indexOf(move) };
  },
  press(key, view) {
    const { session } = view;
    if (!isChoosing(session)) return clock.press(key, view);
    const cursor = stepCursor(key, view.cursor, choicesIn(session).length);
    if (cursor !== undefined) return { say: naming(session, cursor), cursor };
    // Not Space: a player who is holding it down would spend the second chance unawares.
    return key === 'enter' ? { moves: [at(legalMoves(session), view.cursor)] } : undefined;
  },
  keys: (view) => (isChoosing(view.session) ? playing.keys.watch : clock.keys(view)),
  typing: playing.typing.watch,
  draw(canvas, { session, cursor }) {
    const chosen = choicesIn(session)[cursor];
    drawClock(canvas, session, ({ name, waiting }) => {
      if (!chosen) return {};
      const marked = pileNumber(name) === chosen.hour;
      const inside = waiting.map((_, depth) =>
        marked && depth === chosen.depth
          ? ({ text: '█', ink: 'gold' } as const)
          : ({ text: '▒', ink: 'back' } as const),
      );
      return waiting.length > 0 ? { marked, inside } : { marked };
    });
    if (!chosen) return;
    canvas.write(PANEL + 2, 13, { text: en.watch.title, ink: 'bold' });
    canvas.paragraph(PANEL + 2, 14, { text: naming(session, cursor) });
  },
};
