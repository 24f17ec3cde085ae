import type { Messages } from '../messages.ts';

export const games: Messages['games'] = {
  clock: { name: 'Horloge' },
  kingmaker: { name: 'Faiseur de rois' },
  peek: { name: 'Coup d’œil' },
  ferris: { name: 'Grande roue' },
  watch: { name: 'Montre' },
  grandfather: { name: 'Horloge de grand-père' },
};
