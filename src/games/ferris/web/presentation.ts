import type { Presentation } from '../../../web/table/presentation.ts';
import { ferris } from '../index.ts';
import { Ferris } from './Ferris.tsx';
import { Help } from './Help.tsx';
import { drawRide, usualOptions } from './options.ts';
import { RideReplay } from './RideBoard.tsx';
import { RideChoices } from './RideChoices.tsx';

export const presentation: Presentation = {
  game: ferris,
  Game: Ferris,
  Help,
  Choices: RideChoices,
  Replay: RideReplay,
  options: usualOptions,
  draw: drawRide,
  // Time to see a fatal card for what it is.
  lead: 1700,
};
