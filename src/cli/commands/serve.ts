import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { finished, type Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { addressesOf } from '../addresses.ts';
import { BAD_DATA, Failure } from '../failure.ts';
import { flush, notice, print, wantsColour } from '../output.ts';
import { serving } from '../text/serving.ts';
import { welcome } from '../welcome.ts';

interface Flags {
  readonly port?: number;
  readonly host?: string | true;
  readonly open: boolean;
}

/** From the bundle in dist/cli. */
const APP = new URL('../web/', import.meta.url);
/** Browsers keep saved games by port, so this should never change. */
const USUAL_PORT = 1313;
/** Windows reserves a hundred at a time, often several blocks in a row. */
const PORTS_TO_TRY = 1000;

function makeServer(): Server {
  const files = sirv(fileURLToPath(APP), {
    // Looks at the disk for each request, so that a rebuild or an upgrade is served at once.
    dev: true,
    // Files under assets/ have their content's hash in their name. The rest get no ETag: sirv makes it from size and
    // time, and npm gives every version of a file the same time.
    setHeaders(response, path) {
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return createServer((request, response) => {
    // An element embedded in another site loads its script from here. Nothing served is private.
    response.setHeader('Access-Control-Allow-Origin', '*');
    // sirv leaves its file open when a download is abandoned.
    response.on('pipe', (file: Readable) => {
      const stopWatching = finished(request.socket, () => file.destroy());
      file.on('close', stopWatching);
    });
    // The game needs no ranges, and a backward one makes sirv throw.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
}

export async function listen(server: Server, host: string, chosenPort: number | undefined): Promise<AddressInfo> {
  for (let port = chosenPort ?? USUAL_PORT; ; port++) {
    try {
      await once(server.listen(port, host), 'listening');
      return server.address() as AddressInfo;
    } catch (error) {
      const refusal = error as NodeJS.ErrnoException;
      // Windows reserves blocks of ports, and answers EACCES for them.
      const taken = refusal.code === 'EADDRINUSE' || refusal.code === 'EACCES';
      const moveOn = taken && chosenPort === undefined && port < USUAL_PORT + PORTS_TO_TRY;
      if (!moveOn) throw new Failure(BAD_DATA, serving.cannotListen(refusal, host, port));
    }
  }
}

export async function serve({ port, host, open }: Flags): Promise<void> {
  if (!existsSync(new URL('index.html', APP))) throw new Failure(BAD_DATA, serving.notBuilt);
  const listening = await listen(makeServer(), host === true ? '0.0.0.0' : host || '127.0.0.1', port);
  const addresses = addressesOf(listening, networkInterfaces);
  print(welcome(addresses, wantsColour(process.stdout)));
  await flush();
  if (port === undefined && listening.port !== USUAL_PORT) notice(serving.moved(USUAL_PORT));
  if (host && addresses.network.length === 0) notice(serving.alone);
  notice(serving.stop);
  // The address is printed, so a computer with no browser to open has lost nothing.
  if (open) await (await import('open')).default(addresses.local).catch(() => undefined);
}
