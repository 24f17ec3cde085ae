// The app and the element in Firefox and in WebKit.
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { getPuzzle, simulate, solve } from '../../dist/index.js';
import { serve } from '../../scripts/serve.mjs';
import { examples, startSite } from '../browser/site.ts';
import { heartsInOrder } from '../children.ts';
import { test } from './player.ts';

/** A deal of Clock that is lost at its fourth card. */
const SHORT = heartsInOrder(2, 3, 4);

test('Clock is played by a click, a drag and keys', async ({ player }) => {
  await player.open('clock/pysol:1');
  await player.stroke(13);
  await player.stroke('card', 4, 6);
  await player.seesFaceUp(2);
  await player.playTo('lost', () => player.keys(' '));
  await player.sees('Why?');
  await player.keys('w');
  await player.sees('bottom card');
});

test('Clock is played by touch', async ({ player }) => {
  test.skip(!player.touch, 'This driver has no touch.');
  await player.open('clock/7');
  for (const [played, place] of ['.controls .primary', '.target.lit', '[data-target=card]', '.target.lit'].entries()) {
    await player.touch(await player.find(place));
    await player.seesFaceUp(played + 1);
  }
  await player.open(`clock/${SHORT}`);
  await player.seesFaceUp(0);
  for (let card = 1; card <= 4; card++) {
    await player.touch(await player.find('.controls .primary'));
    await player.seesFaceUp(card);
  }
  await player.poll('the ending', player.outcome).toBe('lost');
});

/** Runs in the page. No driver can rest one finger and tap with another in both engines, so the events are made here. */
function tapBesideThumb([clientX, clientY]) {
  const target = document.elementFromPoint(clientX, clientY);
  // Desktop WebKit cannot construct a Touch.
  const thumb = { identifier: 0, target: document.body, clientX: 1, clientY: 1 };
  const finger = { identifier: 1, target, clientX, clientY };
  for (const [type, touches] of Object.entries({ touchstart: [thumb, finger], touchend: [thumb] }))
    target.dispatchEvent(
      Object.assign(new Event(type, { bubbles: true, cancelable: true }), { touches, changedTouches: [finger] }),
    );
}

test('Clock is played by touches beside a resting thumb', async ({ player }) => {
  await player.open(`clock/${SHORT}`);
  for (let card = 1; card <= 4; card++) {
    await player.run(tapBesideThumb, await player.find(card % 2 ? '.controls .primary' : '.target.lit'));
    await player.seesFaceUp(card);
  }
  await player.poll('the ending', player.outcome).toBe('lost');
});

test('Kingmaker is solved', async ({ player }) => {
  const puzzle = getPuzzle({ level: 1 });
  await player.open('kingmaker?level=1');
  for (const move of solve('kingmaker', puzzle.deal, puzzle).moves) await player.stroke(move.slice(2));
  await player.poll('the ending', player.outcome).toBe('won');
});

test('Peek is won by a drag and by taps', async ({ player }) => {
  await player.open('peek/pysol:3');
  await player.stroke('6king', 4, 2);
  await player.stroke('9king');
  await player.stroke(7);
  await player.sees('2 exchanges');
  await player.playTo('won', player.pressMain);
});

test('Watch is won by a hint', async ({ player }) => {
  await player.open('watch/pysol:6');
  await player.keys(`${' '.repeat(36)}h`);
  await player.playTo('won', player.pressMain);
});

test('Ferris Wheel is won against the clock', async ({ player }) => {
  await player.open('ferris/pysol:6?riders=1,3&seconds=180');
  await player.pressMain();
  await player.playTo('won', async () => {
    const { data } = await player.look('.card.in-play [data-card]');
    if (data) await player.key(data.card[0].toLowerCase());
  });
});

test("Grandfather's Clock is won by its solver's hints", async ({ player }) => {
  await player.open('grandfather/pysol:911');
  await player.keys('h');
  await player.playTo('won', player.pressMain);
});

test('the simulator counts what the library counts', async ({ player }) => {
  const { wins } = await simulate({ games: 1e6, from: 1 });
  await player.open('odds/try?games=1000000&from=1', 'main');
  await player.sees(`${wins.toLocaleString('en-GB')} wins in 1,000,000 games`);
});

/** Runs in the page: keeps the next file that it offers, since the drivers cannot take a download. */
function catchDownload() {
  HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await (await fetch(this.href)).text();
  };
}

test('a backup carries an ending and a game in progress to another device', async ({ player }, info) => {
  await player.open(`clock/${SHORT}`);
  await player.playTo('lost', () => player.keys(' '));
  await player.open('clock/7');
  await player.seesFaceUp(0);
  await player.keys('   ');
  await player.seesFaceUp(3);
  await player.open('statistics', 'input[type=file]');
  await player.run(catchDownload);
  await player.click('Export backup');
  const downloaded = () => player.run(() => window.downloaded ?? '');
  await player.poll('the download', downloaded).not.toBe('');
  writeFileSync(info.outputPath('backup.json'), await downloaded());

  const other = await serve();
  try {
    await player.open('statistics', 'input[type=file]', other);
    expect((await player.look('.history li')).count).toBe(0);
    await player.upload(info.outputPath('backup.json'));
    await player
      .poll('games played', async () => (await player.look('dl > div', 'Played')).text)
      .toMatch(/^Played1\D*$/);
    await player.open('', '.card', other);
    await player.seesFaceUp(3);
  } finally {
    other.stop();
  }
});

test('a game survives a reload with no server', async ({ player, server }) => {
  await player.open('clock/7');
  await player.keys('   ');
  const isInstalled = () => player.run(() => navigator.serviceWorker.controller !== null);
  await player.poll('the service worker', isInstalled).toBe(true);
  server.stop();
  await expect(() => expect(fetch(server.address)).rejects.toThrow()).toPass();
  await player.reload();
  await player.seesFaceUp(3);
  await player.open('statistics', 'input[type=file]');
});

test('the element plays in a scaled box on another origin, under the documented policy', async ({ player, server }) => {
  const policy = `default-src 'none'; ${examples('text').trim()}`.replaceAll('https://example.org', server.address);
  const site = await startSite((_, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Security-Policy': policy });
    response.end(`<!doctype html><html lang="en"><script type="module" src="${server.address}embed.js"></script>
      <div><clock-solitaire></clock-solitaire></div>`);
  });
  const setUp = (properties) =>
    player.run((properties) => void Object.assign(document.querySelector('clock-solitaire'), properties), properties);
  try {
    await player.visit(site.address);
    await player.run(() => {
      Object.assign(document.querySelector('div').style, { display: 'inline-block', transform: 'scale(0.6)' });
      addEventListener('finish', ({ detail }) => (window.ending = detail));
    });
    await setUp({ deal: 'pysol:1' });
    await player.sees('pysol:1');
    await player.stroke(13);
    await player.stroke('card', 4, 6);
    await player.seesFaceUp(2);
    await player.playTo('lost', () => player.keys(' '));
    expect(await player.run(() => window.ending)).toMatchObject({ deal: 'pysol:1', outcome: 'lost' });
  } finally {
    site.stop();
  }
});
