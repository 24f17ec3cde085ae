import * as games from './en/games.ts';
import * as screens from './en/screens.ts';
import * as table from './en/table.ts';
import type { Messages } from './messages.ts';

/** The command line and the library speak English. */
export const en: Messages = { ...table, ...games, ...screens };
