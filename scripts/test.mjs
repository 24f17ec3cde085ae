import { findBrowser } from './browser.mjs';
import { install, node, tool } from './tools.mjs';

install();
tool('@biomejs/biome', ['ci', '--error-on-warnings']);
// The build makes the generated modules that the other checks read.
node(['scripts/build.mjs']);
for (const project of ['core', 'node', 'web']) tool('typescript', ['-p', `tsconfig.${project}.json`]);
tool('vitest', ['run']);

if (findBrowser()) {
  tool('@playwright/test', ['test']);
} else {
  console.error(
    '\nThe browser tests were SKIPPED: neither Chromium nor Chrome is on PATH.\n' +
      'Install one (on Debian: apt install chromium), or set CHROME_PATH to the program.',
  );
  if (process.env.REQUIRE_ALL_TESTS) process.exit(1);
}
