// Plays each game, runs an experiment and reloads offline: npm run test:browsers [-- firefox|webkit]
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/serve.mjs';
import { node } from '../../scripts/tools.mjs';

node(['scripts/build.mjs']);
const drivers = await import('./drivers.mjs');
const { simulate } = await import('../../dist/index.js');
const PICTURES = 'test-results/other-browsers';

function checksFor(browser, server) {
  const read = (selector, attribute) =>
    browser.run(
      (selector, attribute) => {
        const element = document.querySelector(selector);
        return element && (attribute ? element.getAttribute(attribute) : element.textContent);
      },
      selector,
      attribute ?? null,
    );
  const middle = (target) =>
    browser.run((target) => {
      const { x, y, width, height } = document.querySelector(`[data-target="${target}"]`).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, target);
  const outcome = () => read('main', 'data-outcome');

  async function until(what, holds, step = () => sleep(100)) {
    for (const deadline = Date.now() + 90_000; !(await holds()); await step())
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
  }
  const shows = (words) => until(`"${words}"`, async () => (await read('main'))?.includes(words));
  async function open(link, words) {
    await browser.visit(`${server.address}#/${link}`);
    await shows(words);
  }
  async function keys(sequence) {
    for (const key of sequence) await browser.key(key);
  }
  async function playTo(wanted, step) {
    await until('the end', async () => (await outcome()) !== 'playing', step);
    if ((await outcome()) !== wanted) throw new Error(`The game was not ${wanted}`);
  }
  async function stroke(...targets) {
    const points = [];
    for (const target of targets) points.push(await middle(target));
    await browser.stroke(points);
  }

  return {
    async clock() {
      await open('clock/pysol:1', 'The clock is dealt');
      await stroke('13');
      await stroke('card', '4', '6');
      await shows('2 of 52');
      await playTo('lost', () => keys(' '));
      await shows('Why?');
      await keys('w');
      await shows('bottom card');
    },
    async kingmaker() {
      await open('kingmaker?level=1', 'Turn every hour gold');
      await keys('6');
      await playTo('won');
    },
    async peek() {
      await open('peek/pysol:3', 'par 2');
      await stroke('6king', '4', '2');
      await stroke('9king');
      await stroke('7');
      await shows('2 exchanges');
      await playTo('won', () => keys(' ').then(() => sleep(200)));
    },
    async watch() {
      await open('watch/pysol:6', 'The clock is dealt');
      await keys(`${' '.repeat(36)}h`);
      await playTo('won', () => keys(' '));
    },
    async ferris() {
      await open('ferris/pysol:6?riders=1,3&seconds=180', 'Save the riders');
      await keys(' ');
      await playTo('won', async () =>
        keys((await read('.card.in-play [data-card]', 'data-card'))?.[0].toLowerCase() ?? ''),
      );
    },
    async grandfather() {
      await open('grandfather/pysol:911', 'Hint');
      await keys('h');
      await playTo('won', () => sleep(700).then(() => keys(' h')));
    },
    async odds() {
      const { wins } = await simulate({ games: 1e6, from: 1 });
      await open('odds/try?games=1000000&from=1', `${wins.toLocaleString('en-GB')} wins in 1,000,000 games`);
    },
    async offline() {
      await open('clock/7', 'The clock is dealt');
      await keys('   ');
      await until('the service worker', () => browser.run(() => navigator.serviceWorker.controller !== null));
      server.stop();
      await until('the server to stop', () =>
        fetch(server.address).then(
          () => false,
          () => true,
        ),
      );
      await browser.reload();
      await shows('3 of 52');
      await open('statistics', 'Your luck');
    },
  };
}

mkdirSync(PICTURES, { recursive: true });
const count = { passed: 0, failed: 0 };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(drivers)) {
  const browser = await drivers[name]();
  const server = await serve();
  console.log(browser.version);
  try {
    for (const [check, run] of Object.entries(checksFor(browser, server))) {
      const failure = await run().catch((error) => error.message);
      count[failure ? 'failed' : 'passed']++;
      console.log(`  ${check}: ${failure ?? 'passed'}`);
      await sleep(2000);
      writeFileSync(`${PICTURES}/${name}-${check}.png`, await browser.picture());
    }
  } finally {
    server.stop();
    await browser.close();
  }
}
console.log(`${count.passed} passed, ${count.failed} failed. Pictures are in ${PICTURES}.`);
process.exitCode = count.failed ? 1 : 0;
