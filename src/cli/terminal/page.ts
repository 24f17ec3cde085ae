// Lays out the whole screen: the title, the game's own drawing, what was last said, and the keys.
import { outcomeOf } from '../../session/session.ts';
import { messages as en } from '../../text/en/index.ts';
import { dealLabel } from '../../text/narration.ts';
import { playing } from '../../text/terminal/playing.ts';
import { Canvas, HEIGHT, type Ink, WIDTH, wrap } from './canvas.ts';
import type { KeyHelp } from './presentation.ts';
import type { TerminalTable } from './table.ts';

const INKS: Readonly<Record<ReturnType<typeof outcomeOf>, Ink>> = { playing: 'plain', won: 'gold', lost: 'bold' };

function sharedKeys({ isOver, controller, presentation }: TerminalTable): KeyHelp {
  const { undo, redo, hint, auto, pause, resume, replay, back, newDeal, quit, escapeToQuit } = playing.keys;
  const { paused, secondsLeft, autoplay, left, moment } = controller.view;
  // Before the first move there is nothing to replay, and the last game is still near.
  const again = left && moment.played.length === 0 ? back : replay;
  if (controller.racing) return [paused ? resume : pause, again, newDeal, escapeToQuit];
  if (secondsLeft !== undefined) return [again, newDeal, quit];
  if (isOver) return [undo, again, newDeal, quit];
  return [
    undo,
    redo,
    hint,
    autoplay === 'off' ? auto : pause,
    again,
    newDeal,
    presentation.ranksAreKeys ? escapeToQuit : quit,
  ];
}

function drawKeys(canvas: Canvas, y: number, keys: KeyHelp): void {
  const strokes = keys.flatMap(([key, action]) => [{ text: key, ink: 'gold' } as const, { text: ` ${action}   ` }]);
  canvas.write(1, y, ...strokes);
}

export function drawPage(table: TerminalTable, message: string): Canvas {
  const canvas = new Canvas();
  const { view, presentation } = table;
  const label = dealLabel(view.session.deal, en, view.session.options);
  canvas.write(1, 0, { text: en.games[view.session.game].name, ink: 'bold' });
  canvas.write(WIDTH - 1 - label.length, 0, { text: label, ink: 'faint' });
  if (!view.paused) presentation.draw(canvas, view);
  for (const [i, text] of wrap(message, WIDTH - 2)
    .slice(-2)
    .entries())
    canvas.write(1, HEIGHT - 4 + i, { text, ink: INKS[outcomeOf(view.session)] });
  if (!table.isOver && !view.paused) drawKeys(canvas, HEIGHT - 2, presentation.keys(view));
  drawKeys(canvas, HEIGHT - 1, sharedKeys(table));
  return canvas;
}
