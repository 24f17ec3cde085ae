import type { Presentation } from '../../table/presentation.ts';
import { Help } from './Help.tsx';
import { Watch } from './Watch.tsx';

export const presentation: Presentation = { Game: Watch, Help };
