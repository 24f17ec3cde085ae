import * as deGames from './de/games.ts';
import * as deScreens from './de/screens.ts';
import * as deTable from './de/table.ts';
import { en } from './english.ts';
import * as esGames from './es/games.ts';
import * as esScreens from './es/screens.ts';
import * as esTable from './es/table.ts';
import * as frGames from './fr/games.ts';
import * as frScreens from './fr/screens.ts';
import * as frTable from './fr/table.ts';
import * as jaGames from './ja/games.ts';
import * as jaScreens from './ja/screens.ts';
import * as jaTable from './ja/table.ts';
import type { Messages } from './messages.ts';

/** Every language whole, for the build and the tests. A page downloads only the parts of one that it needs. */
export const ALL_MESSAGES: Readonly<Record<string, Messages>> = {
  en,
  de: { ...deTable, ...deGames, ...deScreens },
  es: { ...esTable, ...esGames, ...esScreens },
  fr: { ...frTable, ...frGames, ...frScreens },
  ja: { ...jaTable, ...jaGames, ...jaScreens },
};

/** Built into the page, since a browser that is too old cannot download a language. */
export const TOO_OLD: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(ALL_MESSAGES).map(([tag, { embed }]) => [tag, embed.tooOld]),
);
