import type { calm } from './en/calm.ts';
import type { cards } from './en/cards.ts';
import type { decks } from './en/decks.ts';
import type { embed } from './en/embed.ts';
import type { ferris } from './en/ferris.ts';
import type { games } from './en/games.ts';
import type { grandfather } from './en/grandfather.ts';
import type { help } from './en/help.ts';
import type { kingmaker } from './en/kingmaker.ts';
import type { learn } from './en/learn.ts';
import type { lesson } from './en/lesson.ts';
import type { odds } from './en/odds.ts';
import type { peek } from './en/peek.ts';
import type { play } from './en/play.ts';
import type { problems } from './en/problems.ts';
import type { saves } from './en/saves.ts';
import type { settings } from './en/settings.ts';
import type { sharing } from './en/sharing.ts';
import type { shell } from './en/shell.ts';
import type { statistics } from './en/statistics.ts';
import type { today } from './en/today.ts';
import type { watch } from './en/watch.ts';

/** The catalogue. English sets its shape, so a message missing from another language is a type error. */
export interface Messages {
  readonly calm: typeof calm;
  readonly cards: typeof cards;
  readonly decks: typeof decks;
  readonly embed: typeof embed;
  readonly ferris: typeof ferris;
  readonly games: typeof games;
  readonly grandfather: typeof grandfather;
  readonly help: typeof help;
  readonly learn: typeof learn;
  readonly odds: typeof odds;
  readonly peek: typeof peek;
  readonly play: typeof play;
  readonly problems: typeof problems;
  readonly saves: typeof saves;
  readonly settings: typeof settings;
  readonly sharing: typeof sharing;
  readonly shell: typeof shell;
  readonly statistics: typeof statistics;
  readonly lesson: typeof lesson;
  readonly kingmaker: typeof kingmaker;
  readonly today: typeof today;
  readonly watch: typeof watch;
}
