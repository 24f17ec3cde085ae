import { arrowsOf, loopsOf } from '../../../analysis/loops.ts';
import { at, KING, rankOf } from '../../../cards/card.ts';
import { countsOf } from '../../../games/counts.ts';
import { CENTRE, type Pile, pileNumber, type Table } from '../../../games/table.ts';
import { legalMoves, outcomeOf, type Session, tableOf } from '../../../session/session.ts';
import { messages as en } from '../../../text/en/index.ts';
import { narrateMove } from '../../../text/narration.ts';
import { playing } from '../../../text/terminal/playing.ts';
import type { Canvas } from '../canvas.ts';
import { drawLargeCard, drawRim, drawSpoke, drawTile, face, PANEL, type Tile } from '../dial.ts';
import type { Presentation } from '../presentation.ts';

/** The pile to play to next. */
export function targetOf({ inPlay }: Table): number {
  return inPlay ? rankOf(inPlay.face) : CENTRE;
}

/** A stripe for each face-down card, and below them a dot for each placed one. */
function tileOf({ name, waiting, placed }: Pile, { inPlay }: Table, suits: number): Tile {
  const shown = inPlay?.from === name ? inPlay.face : waiting.length === 0 ? placed.at(-1)?.face : undefined;
  return {
    inside: [shown ? face(shown) : { text: '▒'.repeat(waiting.length), ink: 'back' }],
    foot: [{ text: '●'.repeat(placed.length), ink: pileNumber(name) === KING ? 'bad' : 'good' }],
    ink: placed.length === suits && pileNumber(name) !== KING ? 'good' : undefined,
  };
}

/** The clock and its panel. `adorn` lets a related game change how a pile looks. */
export function drawClock(canvas: Canvas, session: Session, adorn: (pile: Pile) => Partial<Tile> = () => ({})): void {
  const table = tableOf(session);
  const { turned, cards, kings, suits } = countsOf(table);
  const live = outcomeOf(session) === 'playing';
  drawRim(canvas);
  if (live) drawSpoke(canvas, targetOf(table), 'gold');
  for (const pile of table.piles) {
    const marked = live && pileNumber(pile.name) === targetOf(table);
    drawTile(canvas, pileNumber(pile.name), { ...tileOf(pile, table, suits), marked, ...adorn(pile) });
  }
  drawLargeCard(canvas, table.inPlay?.face ?? (kings === suits ? at(table.piles, -1).placed.at(-1)?.face : undefined));
  canvas.write(PANEL + 2, 10, { text: en.play.progress(turned, cards) });
  canvas.write(PANEL + 2, 11, { text: en.play.kings(kings, suits), ink: live && kings >= suits - 1 ? 'bad' : 'plain' });
}

const loopsThatLost = (session: Session) => (outcomeOf(session) === 'lost' ? loopsOf(arrowsOf(session.deal.deck)) : []);

function prompt(session: Session): string {
  const table = tableOf(session);
  return table.inPlay ? en.play.turned(table.inPlay.face) : en.play.aim(countsOf(table).suits);
}

export const clock: Presentation = {
  prompt,
  narrate: (before, after) => narrateMove(tableOf(before), tableOf(after), en),
  ending(session) {
    const counts = countsOf(tableOf(session));
    if (outcomeOf(session) === 'playing') return undefined;
    if (outcomeOf(session) === 'won') return en.play.headed(en.play.won, en.play.wonDetail(counts.cards));
    return en.play.headed(en.play.struck(counts.finished.length), en.play.lostDetail(counts));
  },
  describe(session) {
    const { piles, inPlay } = tableOf(session);
    return piles.map(({ name, placed, waiting }) =>
      en.play.pileShowing(
        en.play.pile(pileNumber(name), placed.length, waiting.length),
        waiting.flatMap((card) => card.face ?? []),
        inPlay?.from === name ? inPlay.face : undefined,
      ),
    );
  },
  hint: (session) => ({
    say: tableOf(session).inPlay ? prompt(session) : en.play.startInCentre,
  }),
  press: (key, { session }) =>
    key === 'space' || key === 'enter' ? { moves: legalMoves(session).slice(0, 1) } : undefined,
  keys: ({ session }) => [['Space', tableOf(session).inPlay ? en.shell.placeCard : en.shell.turnCard]],
  typing: playing.typing.clock,
  draw(canvas, { session }) {
    const loops = loopsThatLost(session);
    drawClock(canvas, session, ({ name }) =>
      loops.flat().includes(pileNumber(name))
        ? { inside: [face(at(session.deal.deck, pileNumber(name) - 1))], marked: true, ink: 'bad' }
        : {},
    );
    if (loops.length === 0) return;
    canvas.write(PANEL + 2, 13, { text: en.play.why(loops.length), ink: 'bold' });
    canvas.paragraph(PANEL + 2, 14, { text: en.play.whyDetail(loops) });
  },
};
