// A controller for the terminal, which stores nothing.

import type { Deal } from '../cards/deal.ts';
import { Controller } from '../engine/controller/controller.ts';
import { drawSetup, type Parts } from '../engine/controller/opening.ts';
import type { Pace } from '../engine/controller/pacer.ts';
import { Saves } from '../engine/controller/saves.ts';
import { memoryStore } from '../engine/controller/store.ts';
import { REAL_TIMERS } from '../engine/controller/timers.ts';
import type { Options } from '../engine/rules.ts';
import type { Presentation } from './presentation.ts';

export interface Opening {
  /** Without one, the table finds its own. */
  readonly deal: Deal | undefined;
  readonly options: Options;
  /** Whether no option was named. */
  readonly asUsual: boolean;
  readonly untimed: boolean;
  readonly pace: Pace;
  readonly random: Parts['random'];
}

export function openController({ game, next }: Presentation, opening: Opening): Promise<Controller> {
  const { deal, options, asUsual, untimed, pace, random } = opening;
  const { countdown, series } = game;
  const parts: Parts = {
    game: { ...game, countdown: countdown && untimed ? { ...countdown, seconds: () => 0 } : countdown },
    mode: 'play',
    saves: new Saves(memoryStore(), REAL_TIMERS),
    timers: REAL_TIMERS,
    random,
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
