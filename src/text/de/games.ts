import type { Messages } from '../messages.ts';

export const games: Messages['games'] = {
  clock: { name: 'Die Uhr' },
  kingmaker: { name: 'Königsmacher' },
  peek: { name: 'Spicken' },
  ferris: { name: 'Riesenrad' },
  watch: { name: 'Taschenuhr' },
  grandfather: { name: 'Großvaters Uhr' },
};
