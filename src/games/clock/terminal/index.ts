import { at, KING } from '../../../cards/card.ts';
import { countsOf } from '../../../engine/counts.ts';
import type { Position } from '../../../engine/game.ts';
import { type Pile, pileNumber, type Table } from '../../../engine/table.ts';
import { en } from '../../../locales/english.ts';
import type { KeyBinding } from '../../../presenter/scene.ts';
import type { Canvas } from '../../../terminal/canvas.ts';
import { drawLargeCard, drawRim, drawSpoke, drawTile, face, PANEL, type Tile } from '../../../terminal/dial.ts';
import type { Presentation } from '../../../terminal/presentation.ts';
import { clock as game } from '../index.ts';
import { arrowsIn, loopsOf } from '../loops.ts';
import { type ClockScene, type ClockSelection, presentClock, wantedPile } from '../presenter.ts';

/** In plain play, an empty line is Enter. */
export const SPACE: Pick<KeyBinding, 'keys' | 'shown'> = { keys: ['space', 'enter'], shown: ['Space'] };

/** Space plays the next card and does nothing else, so that holding it down cannot run on into another game. */
export function turnKeys({ turning, main }: ClockScene): KeyBinding[] {
  return turning && main ? [{ ...SPACE, label: main.label, press: () => main.press() }] : [];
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
export function drawClock(
  canvas: Canvas,
  { table, outcome }: Position,
  adorn: (pile: Pile) => Partial<Tile> = () => ({}),
): void {
  const { turned, cards, kings, suits } = countsOf(table);
  const live = outcome === 'playing';
  drawRim(canvas);
  if (live) drawSpoke(canvas, wantedPile(table), 'gold');
  for (const pile of table.piles) {
    const marked = live && pileNumber(pile.name) === wantedPile(table);
    drawTile(canvas, pileNumber(pile.name), { ...tileOf(pile, table, suits), marked, ...adorn(pile) });
  }
  drawLargeCard(canvas, table.inPlay?.face ?? (kings === suits ? at(table.piles, -1).placed.at(-1)?.face : undefined));
  canvas.write(PANEL + 2, 10, { text: en.play.progress(turned, cards) });
  canvas.write(PANEL + 2, 11, { text: en.play.kings(kings, suits), ink: live && kings >= suits - 1 ? 'bad' : 'plain' });
}

/** A lost game, with the bottom cards of its loops turned up. */
function drawLoops(canvas: Canvas, position: Position): void {
  const loops = loopsOf(arrowsIn(position.deck));
  drawClock(canvas, position, ({ name }) => {
    const hour = pileNumber(name);
    return loops.flat().includes(hour) ? { inside: [face(at(position.deck, hour - 1))], marked: true, ink: 'bad' } : {};
  });
  canvas.write(PANEL + 2, 13, { text: en.play.why(loops.length), ink: 'bold' });
  canvas.paragraph(PANEL + 2, 14, { text: en.play.whyDetail(loops) });
}

export const clock: Presentation<ClockSelection> = {
  game,
  typing: 'Press Enter for each card.',
  present(context) {
    const scene = presentClock(context);
    const { snapshot } = context.view;
    const draw = snapshot.outcome === 'lost' ? drawLoops : drawClock;
    return { scene, keys: turnKeys(scene), draw: (canvas) => draw(canvas, snapshot) };
  },
};
