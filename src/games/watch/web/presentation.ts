import type { Presentation } from '../../../web/table/presentation.ts';
import { watch } from '../index.ts';
import { Help } from './Help.tsx';
import { Watch } from './Watch.tsx';

export const presentation: Presentation = {
  game: watch,
  Game: Watch,
  Help,
};
