import type { Messages } from '../messages.ts';
import { calm } from './calm.ts';
import { cards } from './cards.ts';
import { coaching } from './coaching.ts';
import { decks } from './decks.ts';
import { embed } from './embed.ts';
import { ferris } from './ferris.ts';
import { games } from './games.ts';
import { grandfather } from './grandfather.ts';
import { help } from './help.ts';
import { kingmaker } from './kingmaker.ts';
import { learn } from './learn.ts';
import { lesson } from './lesson.ts';
import { odds } from './odds.ts';
import { peek } from './peek.ts';
import { play } from './play.ts';
import { problems } from './problems.ts';
import { saves } from './saves.ts';
import { settings } from './settings.ts';
import { sharing } from './sharing.ts';
import { shelf } from './shelf.ts';
import { shell } from './shell.ts';
import { statistics } from './statistics.ts';
import { today } from './today.ts';
import { watch } from './watch.ts';

export const messages: Messages = {
  calm,
  cards,
  coaching,
  decks,
  embed,
  ferris,
  games,
  grandfather,
  help,
  learn,
  odds,
  peek,
  play,
  problems,
  saves,
  settings,
  sharing,
  shelf,
  shell,
  statistics,
  lesson,
  kingmaker,
  today,
  watch,
};
