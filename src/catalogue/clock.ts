import { tally } from '../games/tally.ts';
import type { Descriptor } from './descriptor.ts';

export const clock: Descriptor = {
  id: 'clock',
  kind: 'luck',
  options: {},
  score: ({ table }) => ({ hours: tally(table).finished.length }),
  bestMove: ({ legal }) => legal[0],
};
