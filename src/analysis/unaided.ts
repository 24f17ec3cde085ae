// Plays by the rules alone, taking the first legal move. It is slow, but a new game needs no player of its own.
import { at, type Deck } from '../cards/card.ts';
import { changesBetween } from '../games/changes.ts';
import { countsOf } from '../games/counts.ts';
import type { Game, Options } from '../games/game.ts';
import type { Playout } from './playout.ts';

/** From the deal to the end. */
function statesOf(game: Game, deck: Deck, options: Options): readonly unknown[] {
  let state = game.start(deck, options);
  const states = [state];
  while (game.outcome(state) === 'playing') {
    state = game.play(state, at(game.moves(state), 0));
    states.push(state);
  }
  return states;
}

export function playUnaided(game: Game, deck: Deck, options: Options): Playout {
  const states = statesOf(game, deck, options);
  const tables = states.map((state) => game.table(state));
  const trace = tables
    .slice(1)
    .flatMap((table, move) => changesBetween(at(tables, move), table))
    .flatMap(({ from, to }) => (from.part === 'waiting' && to.part !== 'waiting' && to.face) || []);
  const won = game.outcome(at(states, -1)) === 'won';
  return { won, turned: countsOf(at(tables, -1)).turned, lastCard: at(trace, -1), trace };
}
