import type { Messages } from '../messages.ts';

export const kingmaker: Messages['kingmaker'] = {
  title: 'Königsmacher',
};
