import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const BIOME = resolve('node_modules/@biomejs/biome/bin/biome');

/** What the linter says of one file with one import, under the project's own rules. */
function lint(file, from) {
  const folder = mkdtempSync(join(tmpdir(), 'clock-layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('biome.json', join(folder, 'biome.json'));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), `import { thing } from '${from}';\n\nexport const used = thing;\n`);
  return spawnSync(process.execPath, [BIOME, 'lint', '--vcs-enabled=false', file], { cwd: folder, encoding: 'utf8' });
}

test.each([
  ['src/cards/a.ts', '../engine/b.ts'],
  ['src/web/ui/a.ts', '../../games/index.ts'],
  ['src/locales/en/a.ts', '../../games/index.ts'],
  ['src/games/peek/a.ts', '../kingmaker/b.ts'],
  ['src/games/peek/web/a.ts', '../../kingmaker/web/b.ts'],
  ['src/games/clock/web/gold/a.ts', '../../../kingmaker/b.ts'],
  ['src/games/peek/a.ts', '../../records/b.ts'],
  ['src/records/a.ts', '../features/learn/b.ts'],
  ['src/features/today/web/a.ts', '../../learn/b.ts'],
  ['src/element/a.ts', '../app/b.ts'],
])('%s may not import %s', (file, from) => expect(lint(file, from).stderr).toContain('noRestrictedImports'));

test('the engine may not use Node', () =>
  expect(lint('src/engine/a.ts', 'node:fs').stderr).toContain('noNodejsModules'));

test('a game may build on Clock', () => expect(lint('src/games/peek/a.ts', '../clock/rules.ts').status).toBe(0));
