// A controller for the terminal, which stores nothing.

import type { Deal } from '../../cards/deal.ts';
import { CATALOGUE } from '../../catalogue/list.ts';
import type { Options } from '../../games/game.ts';
import type { GameId } from '../../games/list.ts';
import { Controller } from '../../session/controller/controller.ts';
import { memoryStore } from '../../session/controller/memory-store.ts';
import { drawSetup, type Parts } from '../../session/controller/opening.ts';
import type { Pace } from '../../session/controller/pacer.ts';
import { Saves } from '../../session/controller/saves.ts';
import { REAL_TIMERS } from '../../session/controller/timers.ts';
import { randomWord } from '../deals.ts';
import type { Presentation } from './presentation.ts';

export interface Opening {
  /** Without one, the table finds its own. */
  readonly deal: Deal | undefined;
  readonly options: Options;
  /** Whether no option was named. */
  readonly asUsual: boolean;
  readonly untimed: boolean;
  readonly pace: Pace;
}

export function openController(game: GameId, { next }: Presentation, opening: Opening): Promise<Controller> {
  const { deal, options, asUsual, untimed, pace } = opening;
  const { countdown, series } = CATALOGUE[game];
  const parts: Parts = {
    game: { ...CATALOGUE[game], countdown: countdown && untimed ? { ...countdown, seconds: () => 0 } : countdown },
    mode: 'play',
    saves: new Saves(memoryStore(), REAL_TIMERS),
    timers: REAL_TIMERS,
    random: randomWord,
    pace: () => pace,
    options: () => options,
  };
  const draw: Parts['draw'] = (randomDeal, last) => {
    const [name = '', number = 0] = next?.(last?.session.options, asUsual) ?? [];
    const found = series?.[name]?.find(number, Number(randomDeal().name));
    if (!found) return drawSetup(parts);
    return { deal: found.deal, origin: 'chosen', options: { ...found.options, [name]: number } };
  };
  return Controller.open({ ...parts, draw }, { setup: deal && { deal, origin: 'chosen', options } });
}
