// From a link, or an element's attributes, to a controller.
import { calendarDate, drawDealNumber, parseDeal } from '../../cards/deal.ts';
import { Controller } from '../../engine/controller/controller.ts';
import type { Parts, Request } from '../../engine/controller/opening.ts';
import { REAL_TIMERS } from '../../engine/controller/timers.ts';
import { isTense } from '../../engine/counts.ts';
import type { GameDefinition } from '../../engine/game.ts';
import { parseOptions } from '../../engine/options.ts';
import type { Mode, Setup } from '../../engine/round.ts';
import type { Host } from '../platform/host.ts';
import type { Link } from '../platform/links.ts';
import { randomWord } from '../platform/random.ts';
import type { Drawing, Presentation, Search } from './presentation.ts';
import { findSetup } from './series.ts';
import { speedOf, TENSE_PACE } from './speed.ts';

interface Rules extends Pick<Presentation, 'game' | 'draw' | 'options' | 'lead' | 'searcher'> {
  /** The player's history, where one is kept. */
  readonly history?: Drawing['history'];
}

/** With a `search`, the deal is still to be found. A `setup` as well says which deal the search should come to. */
type Asked = Request & { readonly search?: Search | undefined };

/** Milliseconds for all the moves that play themselves. */
const FINISH = 2600;

function searchOf({ series = {} }: GameDefinition, query: URLSearchParams, today: string, from: number) {
  const [name, asked] = Object.entries(series).find(([name]) => query.has(name)) ?? [];
  const number = name && asked?.parse(String(query.get(name)).normalize('NFKC').trim(), today);
  return name && typeof number === 'number' ? { series: name, number, from } : undefined;
}

/** Throws an `InputError` for a link that names no deal, or options that the game refuses. */
export function requestOf({ game, options }: Rules, { settings }: Host, { rest, query, round }: Link): Asked {
  const today = calendarDate(new Date());
  const asked = Object.entries(game.options).filter(([name]) => query.has(name));
  const named = parseOptions(Object.fromEntries(asked), (name) => query.get(name));
  const again = query.has('again');
  const id = round ?? query.get('round') ?? undefined;
  const deal = rest ? parseDeal(rest, today) : undefined;
  const search = searchOf(game, query, today, Number(deal?.name) || drawDealNumber(randomWord));
  if (!deal) return search ? { search, id, again } : { named };
  const origin = deal.name.startsWith('daily:') ? 'daily' : 'chosen';
  const usual = options?.(settings) ?? parseOptions(game.options, () => undefined);
  return { setup: { deal, origin, options: { ...usual, ...named } }, named, id, again, search };
}

/** A day that has a result opens the deal that it was played with, which another release may have chosen. */
async function dayPlayed({ game, history }: Rules, saves: Parts['saves'], mode: Mode, { series, number }: Search) {
  const entries = series === 'day' ? await history?.() : undefined;
  const ended = entries?.find(({ score, outcome }) => score.day === number && outcome !== 'playing');
  const rounds = ended ? await saves.rounds(mode, game, ended.deal) : [];
  const session = rounds.find((round) => round.session.deal.name === ended?.deal)?.session;
  return session && ({ deal: session.deal, options: session.options, origin: 'daily' } satisfies Setup);
}

/** A link cannot pass any deal off as a level: if it names another, it opens just that deal. */
async function settle(
  rules: Rules,
  saves: Parts['saves'],
  mode: Mode,
  { search, ...request }: Asked,
): Promise<Request> {
  const found = search && ((await dayPlayed(rules, saves, mode, search)) ?? (await findSetup(rules, search)));
  if (!found || (request.setup && request.setup.deal.name !== found.deal.name)) return request;
  return { ...request, setup: found, named: found.options };
}

/** Rejects with an `InputError` for a level that there is not, or a deal that the game cannot start from. */
export async function openController(
  rules: Rules,
  host: Host,
  saves: Parts['saves'],
  mode: Mode,
  request: Asked,
  interval?: number,
): Promise<Controller> {
  const { game, draw, options, lead = 450, history = async () => [] } = rules;
  const named = request.named ?? {};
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
      ...(draw && { draw: (randomDeal, last) => draw(settings, randomDeal, { last, named, history }) }),
      ...(options && { options: () => options(settings) }),
    },
    await settle(rules, saves, mode, request),
  );
}
