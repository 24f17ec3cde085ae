// Plays on the terminal's alternate screen, a key at a time, and leaves the terminal as it was found.
import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';
import { isatty } from 'node:tty';
import { HEIGHT, WIDTH, wrap } from '../../terminal/canvas.ts';
import { drawPage } from '../../terminal/page.ts';
import type { TerminalTable } from '../../terminal/table.ts';
import { playing } from '../../terminal/words.ts';
import { INTERRUPTED } from '../failure.ts';
import { wantsColour } from '../output.ts';
import { HUNG_UP } from './hangup.ts';

const ENTER = '\x1b[?1049h\x1b[?25l';
const LEAVE = '\x1b[0m\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[2J';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const SYNONYMS: Readonly<Record<string, string>> = { return: 'enter', up: 'left', down: 'right', tab: 'right' };

const { stdin, stdout } = process;

/** Repaints only the lines that changed, so that nothing flickers. */
function painter(table: TerminalTable) {
  let shown: readonly string[] = [];
  let message = '';
  function paint(said: readonly string[] = []): void {
    // At the end, how it ended matters more than the last card.
    message = said.at(-1) ?? message;
    // A pseudo-terminal that was never given a size reports 0.
    const [columns, rows] = [stdout.columns || WIDTH, stdout.rows || HEIGHT];
    const fits = columns >= WIDTH && rows >= HEIGHT;
    const lines = fits
      ? drawPage(table, message).lines(wantsColour(stdout))
      : [playing.tooSmall, message].flatMap((text) => [...wrap(text, Math.max(1, columns - 1)), '']).slice(0, rows);
    const [left, top] = fits ? [(columns - WIDTH) >> 1, (rows - HEIGHT) >> 1] : [0, 0];
    if (!fits) shown = [];
    const changes = lines.map((line, y) => (line === shown[y] ? '' : `\x1b[${top + y + 1};${left + 1}H${line}`));
    stdout.write((shown.length === 0 ? CLEAR : '') + changes.join(''));
    shown = lines;
  }
  function repaint(): void {
    shown = [];
    paint();
  }
  return { paint, repaint };
}

/** Resolves with the exit code, once the player has left. */
export function playOnScreen(table: TerminalTable, auto: boolean): Promise<number> {
  const { paint, repaint } = painter(table);
  return new Promise((resolve) => {
    let left = false;
    function restore(): void {
      // The terminal may have been closed.
      if (!isatty(stdin.fd)) return;
      stdout.write(LEAVE);
      stdin.setRawMode(false);
    }
    function leave(exitCode: number): void {
      left = true;
      // The last moves may still be playing themselves, and the ending is printed afterwards.
      table.controller.skip();
      table.controller.leave();
      stdout.off('resize', repaint);
      stdin.off('keypress', onKey).pause();
      for (const signal of SIGNALS) process.off(signal, onSignal);
      process.off('exit', restore);
      restore();
      resolve(exitCode);
    }
    function onSignal(signal: (typeof SIGNALS)[number]): void {
      leave(128 + constants.signals[signal]);
    }
    // Keys that arrive together are taken one by one, each by the table that the last has left.
    let keys = Promise.resolve();
    function onKey(_: unknown, key: Key): void {
      keys = keys.then(() => obey(key)).then(() => table.controller.settled());
    }
    function obey({ name = '', ctrl }: Key): void {
      if (left) return;
      if (!ctrl) {
        const used = table.press(SYNONYMS[name] ?? name);
        if (!used && (name === 'q' || name === 'escape')) leave(0);
      } else if (name === 'c') leave(INTERRUPTED);
      else if (name === 'd') leave(0);
      else if (name === 'l') repaint();
    }

    // Node runs this before it reports an uncaught error, so the report lands on the ordinary screen.
    process.on('exit', restore);
    for (const signal of SIGNALS) process.on(signal, onSignal);
    stdout.on('resize', repaint).write(ENTER);
    for (const gone of ['end', 'error']) stdin.on(gone, () => left || leave(HUNG_UP));
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', onKey).resume();
    table.listen(paint);
    if (auto) table.finish();
  });
}
