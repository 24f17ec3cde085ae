// The tests that are too slow for `npm test`, or need more than Chromium. They run against the present build.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/slow',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A system's browser may fail to start or crash for reasons of its own. A test that needed this is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: 'list',
  projects: [
    { name: 'firefox', testMatch: 'engines.spec.ts' },
    { name: 'webkit', testMatch: 'engines.spec.ts' },
    // Each release is built first, with its own tools.
    { name: 'upgrade', testMatch: 'upgrade.spec.ts', fullyParallel: true, timeout: 600_000 },
  ],
});
