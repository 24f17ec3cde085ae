// From a link, or an element's attributes, to a controller.
import { calendarDate, parseDeal } from '../../cards/deal.ts';
import { parseOptions } from '../../catalogue/options.ts';
import { Controller } from '../../session/controller/controller.ts';
import type { Request } from '../../session/controller/opening.ts';
import type { Saves } from '../../session/controller/saves.ts';
import { REAL_TIMERS } from '../../session/controller/timers.ts';
import type { Mode } from '../../session/round.ts';
import type { Host } from '../platform/host.ts';
import type { Link } from '../platform/links.ts';
import { randomWord } from '../platform/random.ts';
import { isTense } from './chance.ts';
import type { Presentation } from './presentation.ts';
import { speedOf, TENSE_PACE } from './speed.ts';

type Rules = Pick<Presentation, 'game' | 'draw' | 'options' | 'lead'>;

/** Milliseconds for all the moves that play themselves. */
const FINISH = 2600;

/** Throws an `InputError` for a link that names no deal, or options that the game refuses. */
export function requestOf({ game, options }: Rules, { settings }: Host, { rest, query, round }: Link): Request {
  const asked = Object.entries(game.options).filter(([name]) => query.has(name));
  const named = parseOptions(Object.fromEntries(asked), (name) => query.get(name));
  if (!rest) return { named };
  const deal = parseDeal(rest, calendarDate(new Date()));
  const again = query.has('again');
  const origin = again ? 'replay' : deal.name.startsWith('daily:') ? 'daily' : 'chosen';
  const usual = options?.(settings) ?? parseOptions(game.options, () => undefined);
  return { setup: { deal, origin, options: { ...usual, ...named } }, named, id: round, again };
}

export function openController(
  rules: Rules,
  host: Host,
  saves: Saves,
  mode: Mode,
  request: Request,
  interval?: number,
): Promise<Controller> {
  const { game, draw, options, lead = 450 } = rules;
  const { settings, reducedMotion } = host;
  return Controller.open(
    {
      game,
      mode,
      saves,
      timers: REAL_TIMERS,
      random: randomWord,
      pace: (table) => ({
        move: interval ?? speedOf(settings).interval * (isTense(table) ? TENSE_PACE : 1),
        ...(reducedMotion.peek() ? { lead: 0, finish: 0 } : { lead, finish: FINISH }),
      }),
      ...(draw && { draw: (randomDeal, last) => draw(settings, randomDeal, last) }),
      ...(options && { options: () => options(settings) }),
    },
    request,
  );
}
