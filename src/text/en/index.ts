import type { Messages } from '../messages.ts';
import { cards } from './cards.ts';
import { decks } from './decks.ts';
import { games } from './games.ts';
import { grandfather } from './grandfather.ts';
import { help } from './help.ts';
import { odds } from './odds.ts';
import { play } from './play.ts';
import { problems } from './problems.ts';
import { saves } from './saves.ts';
import { settings } from './settings.ts';
import { sharing } from './sharing.ts';
import { shell } from './shell.ts';
import { statistics } from './statistics.ts';

export const en: Messages = {
  cards,
  decks,
  games,
  grandfather,
  help,
  odds,
  play,
  problems,
  saves,
  settings,
  sharing,
  shell,
  statistics,
};
