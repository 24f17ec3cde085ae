import { watch } from '../../../catalogue/watch.ts';
import { clockKeys } from '../../table/hours.ts';
import type { Presentation } from '../../table/presentation.ts';
import { Help } from './Help.tsx';
import { Watch } from './Watch.tsx';

export const presentation: Presentation = {
  game: watch,
  topic: import.meta.glob('../../../text/*/watch.ts'),
  Game: Watch,
  Help,
  keys: (text) => [[['H'], text.shell.hint], ...clockKeys(text)],
};
