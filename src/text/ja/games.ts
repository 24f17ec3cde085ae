import type { Messages } from '../messages.ts';

export const games: Messages['games'] = {
  clock: { name: '時計' },
  kingmaker: { name: 'キングメーカー' },
  peek: { name: 'のぞき見' },
  ferris: { name: '観覧車' },
  watch: { name: '懐中時計' },
  grandfather: { name: '大時計' },
};
