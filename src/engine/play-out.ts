import { at, type Deck } from '../cards/card.ts';
import { changesBetween } from './changes.ts';
import { countsOf } from './counts.ts';
import type { GameDefinition } from './game.ts';
import { checkClock, type Options, type Rules } from './rules.ts';
import type { Playout } from './study.ts';

/** From the deal to the end. */
function statesOf(game: Rules, deck: Deck, options: Options): readonly unknown[] {
  let state = game.start(deck, options);
  const states = [state];
  while (game.outcome(state) === 'playing') {
    state = game.play(state, at(game.moves(state), 0));
    states.push(state);
  }
  return states;
}

/** Plays by the rules alone, taking the first legal move. It is slow, but a new game needs no player of its own. */
export function playUnaided(game: Rules, deck: Deck, options: Options): Playout {
  const states = statesOf(game, deck, options);
  const tables = states.map((state) => game.table(state));
  const trace = tables
    .slice(1)
    .flatMap((table, move) => changesBetween(at(tables, move), table))
    .flatMap(({ from, to }) => (from.part === 'waiting' && to.part !== 'waiting' && to.face) || []);
  const won = game.outcome(at(states, -1)) === 'won';
  return { won, turned: countsOf(at(tables, -1)).turned, lastCard: at(trace, -1), trace };
}

/** Plays a deck to its end: by the game's own playout if it has one, and otherwise by its rules. */
export function playOut(game: GameDefinition, deck: Deck, options: Options): Playout {
  checkClock(game.rules, deck, options);
  return game.playOut?.(deck, options) ?? playUnaided(game.rules, deck, options);
}
