import { at, type Card, KING, rankOf, SUIT_SYMBOLS, suitOf } from '../../../cards/card.ts';
import { pileNumber, type Table } from '../../../engine/table.ts';
import { en } from '../../../locales/english.ts';
import type { KeyBinding } from '../../../presenter/scene.ts';
import type { Canvas } from '../../../terminal/canvas.ts';
import { drawLargeCard, drawRim, drawTile, face, faceInk, PANEL } from '../../../terminal/dial.ts';
import type { Choice, Presentation } from '../../../terminal/presentation.ts';
import { drawClock, turnKeys } from '../../clock/terminal/index.ts';
import { goldOn } from '../hints.ts';
import { peek as game } from '../index.ts';
import { type Arranging, type PeekSelection, presentPeek } from '../presenter.ts';

const LEGEND =
  'Each pile shows its bottom card. Kings higher in a pile are named beneath it. A star marks a gold hour.';

interface CardChoice extends Choice {
  readonly card: Card;
  readonly hour: number;
}

/** The Kings, or once one is held the bottom cards that it may change places with. */
function choicesOn(table: Table, { chosen, suggested, choose, exchange }: Arranging): CardChoice[] {
  const faceUp = table.piles.flatMap(({ name, waiting }) =>
    waiting.flatMap(({ face: card }, depth) => (card ? [{ card, depth, hour: pileNumber(name) }] : [])),
  );
  if (!chosen)
    return faceUp
      .filter(({ card }) => rankOf(card) === KING)
      .map(({ card, hour }) => ({
        card,
        hour,
        label: en.peek.king(card, hour),
        suggested: card === suggested.king,
        press: () => choose(card),
      }));
  return faceUp
    .filter(({ card, depth }) => depth === 0 && card !== chosen)
    .map(({ card, hour }) => ({
      card,
      hour,
      label: en.peek.bottom(card, hour),
      suggested: suggested.hours.includes(hour),
      press: () => exchange(chosen, hour),
    }));
}

function keysFor({ chosen, choose, start }: Arranging): KeyBinding[] {
  if (!chosen) return [{ keys: ['s'], label: en.peek.start, press: start }];
  return [
    { keys: ['escape'], shown: ['Esc'], label: 'Put it back', press: () => choose(undefined) },
    { keys: ['s'], label: '', press: start },
  ];
}

function drawBottomCards(canvas: Canvas, table: Table, cursorHour: number): void {
  const gold = goldOn(table);
  drawRim(canvas);
  for (const { name, waiting } of table.piles) {
    const hour = pileNumber(name);
    const [bottom, ...kings] = waiting.flatMap((card) => card.face ?? []);
    const suits = kings.map((king) => ({ text: SUIT_SYMBOLS[suitOf(king)], ink: faceInk(king) }));
    drawTile(canvas, hour, {
      inside: bottom ? [face(bottom)] : [],
      head: gold.includes(hour) ? `${hour}*` : undefined,
      foot: kings[0] ? [{ text: 'K', ink: faceInk(kings[0]) }, ...suits] : [],
      marked: hour === cursorHour,
    });
  }
  canvas.write(PANEL + 2, 10, { text: en.peek.title });
  canvas.paragraph(PANEL + 2, 15, { text: LEGEND, ink: 'faint' });
}

export const peek: Presentation<PeekSelection> = {
  game,
  typing: 'Type an exchange such as KS>5, then "start".',
  present(context) {
    const scene = presentPeek(context);
    const { snapshot } = context.view;
    const { arranging } = scene;
    const held = arranging?.chosen;
    const all = arranging ? choicesOn(snapshot.table, arranging) : [];
    return {
      scene,
      keys: arranging ? keysFor(arranging) : turnKeys(scene),
      choices: arranging && {
        all,
        arrows: held ? 'Choose a bottom card' : 'Choose a King',
        enter: held ? 'Exchange' : 'Pick it up',
      },
      draw(canvas, cursor) {
        canvas.write(PANEL + 2, 13, { text: scene.score, ink: 'bold' });
        if (!arranging) return drawClock(canvas, snapshot);
        const { card, hour } = at(all, cursor);
        drawBottomCards(canvas, snapshot.table, hour);
        drawLargeCard(canvas, held ?? card);
      },
    };
  },
};
