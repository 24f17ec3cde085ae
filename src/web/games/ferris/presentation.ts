import { ferris } from '../../../catalogue/ferris.ts';
import { clockKeys, sendKeys } from '../../table/hours.ts';
import type { Presentation } from '../../table/presentation.ts';
import { Ferris } from './Ferris.tsx';
import { Help } from './Help.tsx';
import { usualOptions } from './options.ts';
import { RideReplay } from './RideBoard.tsx';
import { RideChoices } from './RideChoices.tsx';
import { drawRide } from './story.ts';

export const presentation: Presentation = {
  game: ferris,
  topic: import.meta.glob('../../../text/*/ferris.ts'),
  Game: Ferris,
  Help,
  Choices: RideChoices,
  Replay: RideReplay,
  options: usualOptions,
  draw: drawRide,
  // Time to see a fatal card for what it is.
  lead: 1700,
  keys: (text, controller) => [
    // A countdown allows no undo.
    ...(controller?.view.secondsLeft === undefined ? clockKeys(text).slice(0, 3) : [sendKeys(text.help.keys.send)]),
    [['P'], text.shell.pause],
  ],
};
