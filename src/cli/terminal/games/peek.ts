import { bestPeekMove, loopsOnTable } from '../../../analysis/peek.ts';
import { at, type Card, KING, rankOf, SUIT_SYMBOLS, suitOf } from '../../../cards/card.ts';
import { parOf } from '../../../catalogue/peek.ts';
import { TURN } from '../../../games/clock.ts';
import { countsOf } from '../../../games/counts.ts';
import { makePeekMove, parsePeekMove } from '../../../games/peek.ts';
import { pileNumber } from '../../../games/table.ts';
import { legalMoves, movesPlayed, outcomeOf, type Session, tableOf } from '../../../session/session.ts';
import { messages as en } from '../../../text/en/index.ts';
import { playing } from '../../../text/terminal/playing.ts';
import { drawLargeCard, drawRim, drawTile, face, faceInk, PANEL } from '../dial.ts';
import { type Presentation, stepCursor } from '../presentation.ts';
import { clock, drawClock } from './clock.ts';

const isArranging = (session: Session) => legalMoves(session).includes(TURN);
const exchangesIn = (session: Session) => movesPlayed(session).filter(parsePeekMove).length;
const bottomAt = (session: Session, hour: number) => at(tableOf(session).piles, hour - 1).waiting[0]?.face as Card;

/** The Kings, or once one is held the bottom cards that it may change places with. */
function choicesIn(session: Session, held: Card | undefined): { card: Card; hour: number }[] {
  return tableOf(session).piles.flatMap(({ name, waiting }) =>
    waiting.flatMap(({ face: card }, depth) =>
      card && (held ? depth === 0 && card !== held : rankOf(card) === KING) ? { card, hour: pileNumber(name) } : [],
    ),
  );
}

function naming(session: Session, held: Card | undefined, cursor: number): string {
  const { card, hour } = at(choicesIn(session, held), cursor);
  return held ? en.peek.bottom(card, hour) : en.peek.king(card, hour);
}

function aimOf(session: Session): string {
  const needsNothing = parOf(session.deal.deck) + exchangesIn(session) === 0;
  return needsNothing ? en.play.headed(en.peek.asItLies, en.peek.solved) : playing.peekAim;
}

export const peek: Presentation = {
  ...clock,
  prompt: (session) => (isArranging(session) ? aimOf(session) : clock.prompt(session)),
  narrate(before, after) {
    const exchange = parsePeekMove(at(movesPlayed(after), -1));
    if (!exchange) return clock.narrate(before, after);
    return en.peek.exchanged(exchange.king, exchange.hour, bottomAt(before, exchange.hour));
  },
  ending(session) {
    if (outcomeOf(session) === 'playing') return undefined;
    const score = [exchangesIn(session), parOf(session.deal.deck)] as const;
    if (outcomeOf(session) === 'won') return en.play.headed(en.peek.won(...score), en.peek.wonDetail(...score));
    return en.play.headed(en.peek.lost, en.peek.lostDetail(countsOf(tableOf(session)).waiting));
  },
  hint(session, asked, view) {
    if (!isArranging(session)) return clock.hint(session, asked, view);
    const move = bestPeekMove(tableOf(session));
    const best = move && parsePeekMove(move);
    if (!best) return { say: en.peek.solved };
    return {
      say: `${en.peek.loops(loopsOnTable(tableOf(session)).slice(0, 1))} ${en.peek.best(best.king, best.hour)}`,
      held: best.king,
      cursor: choicesIn(session, best.king).findIndex(({ hour }) => hour === best.hour),
    };
  },
  press(key, view) {
    const { session, held } = view;
    if (!isArranging(session)) return clock.press(key, view);
    if (key === 's') return { moves: [TURN] };
    const choices = choicesIn(session, held);
    const cursor = stepCursor(key, view.cursor, choices.length);
    if (cursor !== undefined) return { say: naming(session, held, cursor), held, cursor };
    if (key !== 'space' && key !== 'enter') return undefined;
    const { card, hour } = at(choices, view.cursor);
    return held ? { moves: [makePeekMove(held, hour)] } : { say: en.peek.chosen(card), held: card };
  },
  keys: (view) => (isArranging(view.session) ? playing.keys.peek(view.held !== undefined) : clock.keys(view)),
  typing: playing.typing.peek,
  draw(canvas, { session, held, cursor }) {
    canvas.write(PANEL + 2, 13, { text: en.peek.score(exchangesIn(session), parOf(session.deal.deck)), ink: 'bold' });
    if (!isArranging(session)) return drawClock(canvas, session);
    const chosen = at(choicesIn(session, held), cursor);
    drawRim(canvas);
    for (const { name, waiting } of tableOf(session).piles) {
      const hour = pileNumber(name);
      const kings = waiting.slice(1).flatMap((card) => card.face ?? []);
      const suits = kings.map((king) => ({ text: SUIT_SYMBOLS[suitOf(king)], ink: faceInk(king) }));
      const foot = kings[0] ? [{ text: 'K', ink: faceInk(kings[0]) }, ...suits] : [];
      drawTile(canvas, hour, { inside: [face(bottomAt(session, hour))], foot, marked: hour === chosen.hour });
    }
    drawLargeCard(canvas, held ?? chosen.card);
    canvas.write(PANEL + 2, 10, { text: en.peek.title });
    canvas.paragraph(PANEL + 2, 15, { text: playing.peekLegend, ink: 'faint' });
  },
};
