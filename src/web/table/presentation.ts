import type { ComponentType } from 'preact';
import type { Deal } from '../../cards/deal.ts';
import type { Descriptor } from '../../catalogue/descriptor.ts';
import type { DealWithOptions } from '../../catalogue/series.ts';
import type { Options } from '../../games/game.ts';
import type { Controller, View } from '../../session/controller/controller.ts';
import type { Moment } from '../../session/controller/moment.ts';
import type { Entry } from '../../session/entry.ts';
import type { Round, Setup } from '../../session/round.ts';
import type { Messages } from '../../text/messages.ts';
import type { Topic } from '../platform/language.ts';
import type { Settings } from '../platform/settings.ts';

export interface GameProps {
  readonly controller: Controller;
  readonly view: View;
}

export type KeyHelp = readonly [keys: readonly string[], effect: string];

/** One of the deals of a game's series. A series without end starts from the deal number `from`. */
export interface Search {
  readonly series: string;
  readonly number: number;
  readonly from: number;
}

/** What the choice of the next deal may go by. */
export interface Drawing {
  readonly last: Round | undefined;
  /** The options that the table was opened with. */
  readonly named: Options;
  /** Oldest first, and empty where nothing is stored. */
  history(): Promise<readonly Entry[]>;
}

/** How one game looks and is played in the browser. */
export interface Presentation {
  readonly game: Descriptor;
  /** The words that it needs beyond the first table's. */
  readonly topic?: Topic;
  readonly Game: ComponentType<GameProps>;
  /** The steps of "How to play". */
  readonly Help: ComponentType;
  /** Choices for the next deal, shown in the deal's dialog. */
  readonly Choices?: ComponentType<GameProps>;
  /** The board alone, for stepping through an old game, if it is not a plain clock. */
  readonly Replay?: ComponentType<{ readonly moment: Moment }>;
  /** Its own keys, beyond Space, the arrows, Replay and New deal. */
  keys(text: Messages, controller?: Controller): readonly KeyHelp[];
  /** Finds the next deal, if any random one will not do. */
  draw?(settings: Settings, randomDeal: () => Deal, drawing: Drawing): Setup | Promise<Setup>;
  /** Searches the game's series off the main thread. With no answer, the page searches by itself. */
  searcher?(search: Search): Promise<DealWithOptions | undefined>;
  /** The player's usual options. */
  options?(settings: Settings): Options;
  /** Milliseconds for which her last move stays on show before the rest play themselves. */
  readonly lead?: number;
}
