// `run --uva` on a file of 200,000 decks, start-up included, with a 64 MB heap.
import { execFileSync, spawnSync } from 'node:child_process';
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

const OVERSIZED = {
  'a 1 MB line of accents': `A${'\u0316\u0301'.repeat(250_000)}`,
  '63 MB of {"cards":[1,1,…]}': `{"cards":[${'1,'.repeat(33e6)}1]}`,
};

function refusal(text) {
  writeFileSync(file, text);
  const start = performance.now();
  const { status } = spawnSync(process.execPath, ['--max-old-space-size=256', 'dist/cli/main.js', 'run', file]);
  const elapsed = (performance.now() - start) / 1000;
  return [`${elapsed.toFixed(2)} s`, '5 s, in a 256 MB heap', status === 1 && elapsed <= 5];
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
  for (const [name, text] of Object.entries(OVERSIZED)) report(`refusing ${name}`, ...refusal(text));
} finally {
  rmSync(folder, { recursive: true });
}
