// `run --uva` on a file of 200,000 decks, start-up included, with a 64 MB heap.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { numberedDeck } from '../dist/cards/shuffle.js';
import { baselineRate, median, report } from './measure.mjs';

const DECKS = 200_000;
const folder = mkdtempSync(join(tmpdir(), 'clock-decks-'));
const file = join(folder, 'decks.txt');
const decks = Array.from({ length: DECKS }, (_, i) => numberedDeck(i + 1).join(' '));

function seconds(text, ...flags) {
  writeFileSync(file, text);
  const command = ['--max-old-space-size=64', 'dist/cli/main.js', 'run', file, ...flags];
  return median(
    [1, 2, 3].map(() => {
      const start = performance.now();
      const answers = execFileSync(process.execPath, command, { encoding: 'latin1', maxBuffer: 1 << 28 });
      const elapsed = (performance.now() - start) / 1000;
      if (answers.match(/\n/g).length !== DECKS) throw new Error('Some decks went unanswered.');
      return elapsed;
    }),
  );
}

try {
  const uva = seconds(`${decks.map((deck) => deck.replace(/(.{38}) ?/g, '$1\n')).join('')}#\n`, '--uva');
  const games = (uva * baselineRate()) / 1e6;
  report('run --uva, 200,000 decks, 64 MB heap', `${uva.toFixed(2)} s`);
  report('  in games of the C baseline', `${games.toFixed(1)} million`, '5 million (aim 2.5)', games <= 5);
  report('run --format json, a deck a line', `${seconds(decks.join('\n'), '--format', 'json').toFixed(2)} s`);
  const symbols = decks
    .join('\n')
    .replace(/[CDHST]/g, (letter) => ({ C: '♣', D: '♦', H: '♥', S: '♠', T: '10' })[letter]);
  report('run, written as 10♥', `${seconds(symbols).toFixed(2)} s`);
} finally {
  rmSync(folder, { recursive: true });
}
