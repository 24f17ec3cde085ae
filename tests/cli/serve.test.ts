import { EventEmitter, once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { addressesOf } from '../../src/cli/addresses.ts';
import { listen } from '../../src/cli/commands/serve.ts';
import { welcome } from '../../src/cli/welcome.ts';
import { expectRefusal, start } from './command.ts';

const ADDRESS = /http:\S+(?=\n)/;
const serve = (words = 'serve --port 0 --no-open') => start(words).until(ADDRESS);

/** Sends the path as written, where `fetch` would tidy it first. */
async function statusOf(address: string, path: string, headers = {}) {
  const [response] = await once(get(address, { path, headers }), 'response');
  return response.resume().statusCode;
}

test('serves the app on loopback, and lets only hashed files be kept', async () => {
  const address = await serve('--port 0 --no-open');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(address);
  expect([page.headers.get('cache-control'), page.headers.get('etag')]).toEqual(['no-cache', null]);
  const html = await page.text();
  expect(html).toContain('Clock Solitaire');
  const script = await fetch(new URL(/assets\/[^"]+\.js/.exec(html)?.[0] ?? 'no-script', address));
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(script.headers.get('access-control-allow-origin')).toBe('*');
});

test.runIf(process.platform === 'linux')('closes the file of an abandoned download', async () => {
  const { child, until } = start('serve --port 0 --no-open');
  const address = await until(ADDRESS);
  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(address)).text());
  for (let i = 0; i < 20; i++) {
    const socket = connect(Number(new URL(address).port), '127.0.0.1');
    socket.write(`GET /${script} HTTP/1.1\r\nHost: here\r\n\r\n`.repeat(2), () => socket.resetAndDestroy());
    await once(socket, 'close');
  }
  await (await fetch(address)).text();
  const folder = `/proc/${child.pid}/fd`;
  const openScripts = () => readdirSync(folder).filter((fd) => readlinkSync(`${folder}/${fd}`).endsWith(script));
  await expect.poll(openScripts, { timeout: 10_000 }).toEqual([]);
});

test('moves on from ports that Windows has reserved, unless one was chosen', async () => {
  const server = Object.assign(new EventEmitter(), {
    listen(port) {
      server.address = () => ({ port });
      setImmediate(() => (port < 1500 ? server.emit('error', { code: 'EACCES' }) : server.emit('listening')));
      return server;
    },
  });
  expect(await listen(server, '127.0.0.1', undefined)).toEqual({ port: 1500 });
  await expect(listen(server, '127.0.0.1', 1313)).rejects.toThrow(/not allowed to use port 1313/);
});

test('serves nothing but the app, and survives odd requests', async () => {
  const address = await serve();
  for (const path of ['/../cli/main.js', '/%2e%2e/%2e%2e/package.json', '/%00', '/%zz', '/nothing'])
    expect(await statusOf(address, path), path).toBe(404);
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
  expect(await statusOf(address, '/', { range: 'bytes=9-1' })).toBe(200);
});

test('moves on from a busy usual port, and refuses a busy chosen one', async () => {
  const first = await serve('serve --no-open');
  const second = start('serve --no-open');
  expect(await second.until(ADDRESS)).not.toBe(first);
  await second.until(/Port 1313 is busy/, 'stderr');
  expectRefusal(`serve --no-open --port ${new URL(first).port}`, 1, /already in use/);
  expectRefusal('serve --port 70000', 2, /65,535/);
});

test('says when the chosen host is of no use to other devices', async () => {
  await start('serve --port 0 --no-open --host 127.0.0.1').until(/Only this computer/, 'stderr');
});

test('on every network, offers the home address first and draws it as a QR code', () => {
  const entry = (address: string, family = 'IPv4', internal = false) => [{ address, family, internal }];
  const interfaces = {
    lo: entry('127.0.0.1', 'IPv4', true),
    box: entry('172.17.0.1'),
    six: entry('fe80::1', 'IPv6'),
    wifi: entry('192.168.1.20'),
  };
  const addresses = addressesOf({ address: '0.0.0.0', port: 1313 }, () => interfaces);
  expect(addresses).toEqual({
    local: 'http://127.0.0.1:1313/',
    network: ['http://192.168.1.20:1313/', 'http://172.17.0.1:1313/'],
  });
  const drawn = welcome(addresses, false).split('\n').slice(4);
  const light = drawn.flatMap((row) => ['█▀', '█▄'].map((blocks) => [...row].map((cell) => blocks.includes(cell))));
  const { data } = encode('http://192.168.1.20:1313/', { border: 2 });
  expect(light.slice(0, data.length)).toEqual(data.map((row) => row.map((dark) => !dark)));
});
