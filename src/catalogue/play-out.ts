import * as playouts from '../analysis/playout.ts';
import { playUnaided } from '../analysis/unaided.ts';
import type { Deck } from '../cards/card.ts';
import type { Options } from '../games/game.ts';
import { GAMES } from '../games/list.ts';
import type { Descriptor } from './descriptor.ts';

/** Plays a deck to its end: by the game's own playout if it has one, and otherwise by its rules. */
export function playOut(game: Descriptor, deck: Deck, options: Options): playouts.Playout {
  return game.playOut?.(deck, options, playouts) ?? playUnaided(GAMES[game.id], deck, options);
}
