// Firefox and WebKit as the system packages them, behind the same few calls. Playwright drives only its own builds.
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { onPath } from '../../scripts/browser.mjs';

export async function firefox() {
  const executablePath = onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Firefox is not on PATH. On Debian: apt install firefox-esr');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 900, height: 640 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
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
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

function freePort() {
  const probe = createServer();
  return new Promise((resolve) =>
    probe.listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    }),
  );
}

export async function webkit() {
  const [driver, display] = [onPath('WebKitWebDriver'), onPath('xvfb-run')];
  if (!driver || !display)
    throw new Error('WebKit is not on PATH. On Debian: apt install webkit2gtk-driver xvfb xauth');
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const child = spawn(display, ['-a', driver, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const end = () => process.kill(-child.pid);

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 100 && !(await call('/status').catch(() => {})); tries++) await sleep(200);
  const { sessionId, capabilities } = await call('/session', { capabilities: {} }).catch((error) => {
    end();
    throw error;
  });
  const send = (path, body, method) => call(`/session/${sessionId}${path}`, body, method);
  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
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
    picture: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(end),
  };
}
