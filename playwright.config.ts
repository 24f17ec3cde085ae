import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    // Drawing motion without a graphics card is most of a test's cost. The tests of motion turn it on.
    contextOptions: { reducedMotion: 'reduce' },
    // The offline tests turn this on; elsewhere it would only fetch the whole app again for every test.
    serviceWorkers: 'block',
  },
});
