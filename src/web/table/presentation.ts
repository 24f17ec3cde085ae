import type { ComponentType } from 'preact';
import type { Options } from '../../games/game.ts';
import type { Seat, Setup } from './seat.ts';

export interface GameProps {
  readonly seat: Seat;
}

/** How one game looks and is played in the browser. */
export interface Presentation {
  readonly Game: ComponentType<GameProps>;
  /** The steps of "How to play". */
  readonly Help: ComponentType;
  /** Choices for the next deal, shown in the deal's dialog. */
  readonly Choices?: ComponentType<GameProps>;
  /** Finds a new deal, if any random one will not do. */
  readonly draw?: () => Setup | Promise<Setup>;
  /** The options that a link asks for, with the player's usual ones where it is silent. It may refuse them. */
  readonly options?: (query: URLSearchParams) => Options;
}
