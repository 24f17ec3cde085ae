import type { Presentation } from '../../table/presentation.ts';
import { Ferris } from './Ferris.tsx';
import { Help } from './Help.tsx';
import { optionsFrom } from './options.ts';
import { RideChoices } from './RideChoices.tsx';

export const presentation: Presentation = { Game: Ferris, Help, Choices: RideChoices, options: optionsFrom };
