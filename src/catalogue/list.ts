// A table takes the one descriptor that it plays, so a page need not download this list and every solver with it.
import type { GameId } from '../games/list.ts';
import { clock } from './clock.ts';
import type { Descriptor } from './descriptor.ts';
import { ferris } from './ferris.ts';
import { grandfather } from './grandfather.ts';
import { kingmaker } from './kingmaker.ts';
import { peek } from './peek.ts';
import { watch } from './watch.ts';

export const CATALOGUE: Readonly<Record<GameId, Descriptor>> = { clock, kingmaker, peek, ferris, watch, grandfather };
