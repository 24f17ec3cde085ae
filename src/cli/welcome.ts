import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from './addresses.ts';
import { serving } from './text/serving.ts';

const WHITE_ON_BLACK = '\x1b[97;40m';
const RESET = '\x1b[0m';

/** What `serve` prints: its addresses, and a QR code of the one that a tablet should try. */
export function welcome({ local, network }: Addresses, colour: boolean): string {
  const [likeliest] = network;
  if (!likeliest) return serving.local(local);
  // Light modules are drawn as blocks, so the colours are fixed where they may be: a light theme would invert the code.
  const code = renderUnicodeCompact(likeliest, { border: 2 })
    .split('\n')
    .map((row) => (colour ? WHITE_ON_BLACK + row + RESET : row));
  return [serving.local(local), ...network.map(serving.network), '', ...code].join('\n');
}
