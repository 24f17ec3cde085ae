import type { Host } from '../platform/host.ts';
import { host } from './host.ts';

export const announce: Host['announce'] = host.announce;
