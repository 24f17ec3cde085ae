import type { Messages } from '../messages.ts';

export const lesson: Messages['lesson'] = {
  title: 'Unterrichtsstunde',
};
