import { type AddressInfo, isIPv6 } from 'node:net';
import type { networkInterfaces } from 'node:os';

export interface Addresses {
  /** For a browser on this computer. */
  readonly local: string;
  /** For other devices, the likeliest first. */
  readonly network: readonly string[];
}

/** Home routers hand out 192.168 addresses; 172 ones usually belong to containers, which a tablet cannot reach. */
const LIKELIEST_LAST = ['172.', '10.', '192.168.'];
const likelihood = (address: string) => LIKELIEST_LAST.findIndex((prefix) => address.startsWith(prefix));

/** Where a server that listens on this address can be reached. */
export function addressesOf(
  { address, port }: Omit<AddressInfo, 'family'>,
  interfaces: () => ReturnType<typeof networkInterfaces>,
): Addresses {
  const url = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address.startsWith('127.') || address === '::1') return { local: url(address), network: [] };
  if (address !== '0.0.0.0' && address !== '::') return { local: url(address), network: [url(address)] };
  const hosts = Object.values(interfaces())
    .flatMap((entries = []) => entries)
    .filter((entry) => entry.family === 'IPv4' && !entry.internal)
    .map((entry) => entry.address);
  return { local: url('127.0.0.1'), network: hosts.sort((a, b) => likelihood(b) - likelihood(a)).map(url) };
}
