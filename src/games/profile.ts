// What a game says for itself away from its table: on the shelf, in the statistics, in links and in shared text.

import type { GameDefinition, RoundSummary } from '../engine/game.ts';
import type { Options } from '../engine/rules.ts';
import type { Messages } from '../locales/messages.ts';
import type { MoveWords } from '../locales/narration.ts';

/** The figures that the statistics can work out from a game's history. */
export type FigureName =
  | 'played'
  | 'won'
  | 'unfinished'
  | 'sinceWin'
  | 'streak'
  | 'bestStreak'
  | 'nearestMiss'
  | 'atPar'
  | 'solved'
  | 'flawless'
  | 'faces';

export const COUNTS: readonly FigureName[] = ['played', 'won', 'unfinished'];

/** A game's page of the statistics. */
export interface Report {
  readonly figures: readonly FigureName[];
  /** Whether it matters how a deal came to the table. */
  readonly origins?: true;
  /** For a game of pure luck: a deal is won one time in so many. */
  readonly oneIn?: number;
}

export interface Progress {
  readonly words: string;
  /** From 0 to 1, where there is something to complete. */
  readonly share?: number;
}

/** Progress towards a goal. There is none to show until the first step has been made. */
export function towards(done: number, all: number, say: (done: number, all: number) => string): Progress | undefined {
  return done > 0 ? { words: say(done, all), share: done / all } : undefined;
}

/** What the command line says of one game, in English. */
export interface CommandLineTerms {
  /** For each option and series: what its value is called, and its line of help. */
  readonly flags?: Readonly<Record<string, readonly [value: string, help: string]>>;
  /** How it is played for its odds, which follows its name in a report's title. `list` joins numbers with "and". */
  played?(options: Options, list: (items: readonly string[]) => string): string;
  /** Why a deal cannot be won, where there is only one reason. */
  readonly unwinnable?: string;
}

export const BEST_PLAY: CommandLineTerms = { played: () => 'with best play' };

export interface GameProfile extends GameDefinition {
  readonly commandLine?: CommandLineTerms;
  readonly report: Report;
  /** Whether a round counts towards the `flawless` figure. */
  isFlawless?(round: RoundSummary): boolean;
  /** What the shelf shows, from this game's own rounds, oldest first. Unless told, it is how many were won. */
  progress?(history: readonly RoundSummary[], text: Messages): Progress | undefined;
  /** How a finished round ended, in a few words. Unless told, it was won, or lost with so many cards left. */
  result?(round: RoundSummary, text: Messages): string | undefined;
  /** For a puzzle: what a friend is told of a win without being asked, since it gives nothing away. It must own up to help. */
  solved?(round: RoundSummary, text: Messages): string;
  /** The whole of a shared message, for a game that names its own deals. */
  shared?(round: RoundSummary, text: Messages): string;
  /** How the replay of an old round words its moves, if not as Clock does. */
  moveWords?(text: Messages): Partial<MoveWords>;
}
