// Lays out the whole screen: the title, the game's own drawing, what was last said, and the keys.
import type { Outcome } from '../engine/rules.ts';
import { en } from '../locales/english.ts';
import { dealLabel } from '../locales/narration.ts';
import { Canvas, HEIGHT, type Ink, WIDTH, wrap } from './canvas.ts';
import type { TerminalTable } from './table.ts';
import { type KeyHelp, playing } from './words.ts';

const INKS: Readonly<Record<Outcome, Ink>> = { playing: 'plain', won: 'gold', lost: 'bold' };

function ownKeys(table: TerminalTable): KeyHelp[] {
  const listed = table.ownKeys.filter(({ label }) => label);
  return listed.map(({ keys, shown, label }) => [shown?.join(' ') ?? keys.join(' ').toUpperCase(), label]);
}

function sharedKeys({ isOver, controller, view, ownKeys }: TerminalTable): KeyHelp[] {
  const { undo, redo, hint, auto, pause, resume, replay, back, newDeal, quit, escapeToQuit } = playing.keys;
  const { paused, secondsLeft, autoplay, left, snapshot } = view;
  // Before the first move there is nothing to replay, and the last game is still near.
  const again = left && snapshot.played.length === 0 ? back : replay;
  // Q may name a Queen's hour.
  const leave = ownKeys.some(({ keys }) => keys.includes('q')) ? escapeToQuit : quit;
  if (controller.racing) return [paused ? resume : pause, again, newDeal, escapeToQuit];
  if (secondsLeft !== undefined) return [again, newDeal, leave];
  if (isOver) return [undo, again, newDeal, leave];
  return [undo, redo, hint, autoplay === 'off' ? auto : pause, again, newDeal, leave];
}

function drawKeys(canvas: Canvas, y: number, keys: readonly KeyHelp[]): void {
  const strokes = keys.flatMap(([key, action]) => [{ text: key, ink: 'gold' } as const, { text: ` ${action}   ` }]);
  canvas.write(1, y, ...strokes);
}

export function drawPage(table: TerminalTable, message: string): Canvas {
  const canvas = new Canvas();
  const { snapshot, paused } = table.view;
  const { game, deal, options } = snapshot.round.session;
  const label = dealLabel(deal, en, options);
  canvas.write(1, 0, { text: en.games[game.id].name, ink: 'bold' });
  canvas.write(WIDTH - 1 - label.length, 0, { text: label, ink: 'faint' });
  if (!paused) table.current.draw(canvas, table.cursor);
  const lastLines = wrap(message, WIDTH - 2).slice(-2);
  for (const [i, text] of lastLines.entries()) canvas.write(1, HEIGHT - 4 + i, { text, ink: INKS[snapshot.outcome] });
  drawKeys(canvas, HEIGHT - 2, ownKeys(table));
  drawKeys(canvas, HEIGHT - 1, sharedKeys(table));
  return canvas;
}
