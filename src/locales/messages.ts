import type * as games from './en/games.ts';
import type * as screens from './en/screens.ts';
import type * as table from './en/table.ts';

/** Everything that is said. English sets the shape, so a message missing from another language is a type error. */
export type Messages = typeof table & typeof games & typeof screens;
