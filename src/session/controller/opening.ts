// From what the player asked for to a round: the one she left there, or a fresh one.
import { type Deal, drawDealNumber, numberedDeal } from '../../cards/deal.ts';
import type { Descriptor } from '../../catalogue/descriptor.ts';
import type { Options } from '../../games/game.ts';
import type { Table } from '../../games/table.ts';
import { drawId, type Mode, type Round, type Setup } from '../round.ts';
import { startSession } from '../session.ts';
import type { Pace } from './pacer.ts';
import type { Saves } from './saves.ts';
import type { Timers } from './timers.ts';
import type { Saved } from './writing.ts';

/** All that a controller is made from. */
export interface Parts {
  readonly game: Descriptor;
  readonly mode: Mode;
  readonly saves: Pick<Saves, 'rounds' | 'save' | 'follow' | 'catchUp'>;
  readonly timers: Timers;
  /** A random 32-bit word. */
  random(): number;
  pace(table: Table): Pace;
  /** Finds the deal to follow `last`, if any random one will not do. */
  draw?(randomDeal: () => Deal, last: Round | undefined): Setup | Promise<Setup>;
  /** The player's usual options, for a random deal. */
  options?(): Options;
}

export interface Request {
  /** The deal that is asked for. Without one, it is the game in progress, or else a new deal. */
  readonly setup?: Setup | undefined;
  /** The options that were named. A stored round is taken only if it has them. */
  readonly named?: Options | undefined;
  /** The very round, where a deal has been played more than once. */
  readonly id?: string | undefined;
  /** Passes over rounds that have their result. */
  readonly again?: boolean | undefined;
}

export function newRound({ game, mode, timers, random }: Parts, { deal, origin, options, notes = {} }: Setup): Round {
  const session = startSession(game.id, deal, options);
  return {
    id: drawId(random),
    session,
    origin,
    mode,
    startedAt: timers.date(),
    elapsed: 0,
    helped: false,
    stuck: false,
    notes,
    missed: [],
  };
}

export function drawSetup(parts: Parts, last?: Round, named?: Options): Setup | Promise<Setup> {
  const randomDeal = () => numberedDeal(drawDealNumber(parts.random));
  if (parts.draw) return parts.draw(randomDeal, last);
  const options = { ...parts.options?.(), ...named };
  let deal = randomDeal();
  while (parts.game.accepts && !parts.game.accepts(deal.deck, options)) deal = randomDeal();
  return { deal, origin: 'random', options };
}

export function isUnderWay({ round, decided }: Saved): boolean {
  return !decided && round.session.moves.length > 0;
}

/** The round to show, and the game in progress, if that is another. */
export async function findRound(
  parts: Parts,
  { setup, named = {}, id, again }: Request,
): Promise<Saved & { readonly fresh: boolean; readonly left: Round | undefined }> {
  const rounds = await parts.saves.rounds(parts.mode, parts.game.id, setup?.deal.name);
  const fitting = rounds.filter(
    ({ round: { session }, decided }) =>
      Object.entries(named).every(([name, value]) => String(value) === String(session.options[name])) &&
      (setup ? session.deal.name === setup.deal.name && !(again && decided) : !decided),
  );
  const found = fitting.find(({ round }) => round.id === id) ?? fitting[0];
  const round = found?.round ?? newRound(parts, setup ?? (await drawSetup(parts, undefined, named)));
  const left = rounds.find((other) => other !== found && isUnderWay(other))?.round;
  return { round, decided: found?.decided ?? false, fresh: !found, left };
}
