// Firefox and WebKit as the system packages them, behind the same few calls. Playwright drives only its own builds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { onPath } from '../../scripts/browser.mjs';

export async function firefox() {
  const executablePath = onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Firefox is not on PATH. On Debian: apt install firefox-esr');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 900, height: 640 },
    extraPrefsFirefox: {
      'dom.w3c_touch_events.enabled': 1,
      'intl.accept_languages': 'en-GB',
      // The driver lifts the finger late on a busy machine, and Firefox sends no click for its taps of over 300 ms.
      'apz.max_tap_time': 10_000,
    },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(script, ...args),
    key: (key) => page.keyboard.press(key),
    async stroke([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    touch: (point) => page.touchscreen.tap(...point),
    upload: async (path) => (await page.$('input[type=file]')).uploadFile(path),
    picture: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** It has no `touch`: WebKitGTK's driver sends a mouse's events when it is asked for a finger's. */
export async function webkit() {
  const [driver, display] = [onPath('WebKitWebDriver'), onPath('xvfb-run')];
  if (!driver || !display)
    throw new Error('WebKit is not on PATH. On Debian: apt install webkit2gtk-driver xvfb xauth');
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const child = spawn(display, ['-a', driver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANGUAGE: 'en_GB' },
  });
  const end = () => process.kill(-child.pid);

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function startSession() {
    await expect(() => call('/status')).toPass({ timeout: 60_000 });
    return call('/session', { capabilities: {} });
  }

  const { sessionId } = await startSession().catch((error) => {
    end();
    throw error;
  });
  const send = (path, body, method) => call(`/session/${sessionId}${path}`, body, method);
  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    visit: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    run: (script, ...args) => send('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    key: (value) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      ),
    stroke: ([first, ...rest]) =>
      act('pointer', [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    async upload(path) {
      const input = await send('/element', { using: 'css selector', value: 'input[type=file]' });
      await send(`/element/${Object.values(input)[0]}/value`, { text: path });
    },
    picture: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(end),
  };
}
