import type { ComponentType } from 'preact';
import type { Deal } from '../../cards/deal.ts';
import type { Controller, View } from '../../engine/controller/controller.ts';
import type { Snapshot } from '../../engine/controller/snapshot.ts';
import type { GameDefinition, RoundSummary } from '../../engine/game.ts';
import type { Round, Setup } from '../../engine/round.ts';
import type { Options } from '../../engine/rules.ts';
import type { DealWithOptions } from '../../engine/series.ts';
import type { Settings } from '../platform/settings.ts';

export interface GameProps {
  readonly controller: Controller;
  readonly view: View;
}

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
  history(): Promise<readonly RoundSummary[]>;
}

/** How one game looks and is played in the browser. */
export interface Presentation {
  readonly game: GameDefinition;
  readonly Game: ComponentType<GameProps>;
  /** The steps of "How to play". */
  readonly Help: ComponentType;
  /** Choices for the next deal, shown in the deal's dialog. */
  readonly Choices?: ComponentType<GameProps>;
  /** The board alone, for stepping through an old game, if it is not a plain clock. */
  readonly Replay?: ComponentType<{ readonly snapshot: Snapshot }>;
  /** Finds the next deal, if any random one will not do. */
  draw?(settings: Settings, randomDeal: () => Deal, drawing: Drawing): Setup | Promise<Setup>;
  /** Searches the game's series without blocking the page. With no answer, the series' own `find` is used. */
  searcher?(search: Search): Promise<DealWithOptions | undefined>;
  /** The player's usual options. */
  options?(settings: Settings): Options;
  /** Milliseconds for which the player's last move stays on show before the rest play themselves. */
  readonly lead?: number;
}
