import type { Messages } from '../messages.ts';

export const games: Messages['games'] = {
  clock: { name: 'Reloj' },
  kingmaker: { name: 'Hacedor de reyes' },
  peek: { name: 'Vistazo' },
  ferris: { name: 'Noria' },
  watch: { name: 'Relojito' },
  grandfather: { name: 'Reloj del abuelo' },
};
