import type { GameId } from '../games/list.ts';

const NEEDS_SUITS: Readonly<Record<GameId, boolean>> = {
  clock: false,
  peek: false,
  ferris: false,
  watch: false,
  grandfather: true,
};

/** Whether suits affect how a game goes, so that it cannot be played with a deck written as ranks alone. */
export function needsSuits(game: GameId): boolean {
  return NEEDS_SUITS[game];
}
