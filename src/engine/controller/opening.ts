// From what the player asked for to a round: one that is stored, or a new one.
import { type Deal, drawDealNumber, numberedDeal } from '../../cards/deal.ts';
import type { GameDefinition } from '../game.ts';
import { withHelpOf } from '../help.ts';
import { drawId, hasEnded, isUnfinished, type Mode, type Round, type Setup } from '../round.ts';
import type { Options } from '../rules.ts';
import { type Session, startSession } from '../session.ts';
import type { Table } from '../table.ts';
import type { Pace } from './pacer.ts';
import type { Saves } from './saves.ts';
import type { Timers } from './timers.ts';

/** All that a controller is made from. */
export interface Parts {
  readonly game: GameDefinition;
  readonly mode: Mode;
  readonly saves: Saves;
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
  /** The deal that is asked for. Without one, it is the round in progress, or else a new deal. */
  readonly setup?: Setup | undefined;
  /** The options that were named. A stored round is taken only if it has them. */
  readonly named?: Options | undefined;
  /** The very round, where a deal has been played more than once. */
  readonly id?: string | undefined;
  /** Deals afresh, unless a round of the deal is in progress. */
  readonly again?: boolean | undefined;
}

export interface Opened {
  readonly round: Round;
  /** The unfinished round that the player can go back to. */
  readonly left: Round | undefined;
}

/** `earlier` are other rounds. If any is of the same deal, the new round carries on from it. */
export function newRound(parts: Parts, setup: Setup, earlier: readonly Round[] = []): Round {
  const startedAt = Math.round(parts.timers.date());
  const round: Round = {
    id: drawId(parts.random),
    session: startSession(parts.game, setup.deal, setup.options),
    origin: setup.origin,
    mode: parts.mode,
    status: 'playing',
    startedAt,
    shownAt: startedAt,
    revision: 0,
    elapsed: 0,
    playedOn: [],
    helped: false,
    notes: setup.notes ?? {},
  };
  const ofDeal = earlier.filter(({ session }) => session.deal.name === setup.deal.name);
  if (ofDeal.some(hasEnded)) return { ...round, origin: 'replay' };
  // Until the deal has an ending, it is still the first play, with all the help that was taken on it.
  return withHelpOf({ ...round, origin: ofDeal[0]?.origin ?? round.origin }, ofDeal);
}

export function drawSetup(parts: Parts, last?: Round, named?: Options): Setup | Promise<Setup> {
  const randomDeal = () => numberedDeal(drawDealNumber(parts.random));
  if (parts.draw) return parts.draw(randomDeal, last);
  const options = { ...parts.options?.(), ...named };
  let deal = randomDeal();
  while (parts.game.accepts && !parts.game.accepts(deal.deck, options)) deal = randomDeal();
  return { deal, origin: 'random', options };
}

/** Whether both are the same level or day. The round may have other cards, if another release chose them. */
function isSamePlace({ game, options }: Session, asked: Options = {}): boolean {
  const series = Object.entries(game.series ?? {}).filter(([name, { endless }]) => !endless && name in asked);
  return series.some(([name]) => options[name] === asked[name]);
}

function fits({ session, status }: Round, { setup, named = {}, again }: Request): boolean {
  if (again && status !== 'playing') return false;
  if (isSamePlace(session, setup?.options)) return true;
  const hasOptions = Object.entries(named).every(([name, value]) => String(value) === String(session.options[name]));
  return hasOptions && (!setup || session.deal.name === setup.deal.name);
}

/** A deal that was not drawn at random, such as the next level, may have been begun or played before. */
export async function roundFor(parts: Parts, drawing: Setup | Promise<Setup>): Promise<Round> {
  const setup = await drawing;
  const rounds = setup.origin === 'random' ? [] : await parts.saves.rounds(parts.mode, parts.game, setup.deal.name);
  return (
    rounds.find((round) => fits(round, { setup, named: setup.options, again: true })) ?? newRound(parts, setup, rounds)
  );
}

async function replacedBy({ saves, mode, game }: Parts, { replaces }: Round): Promise<Round | undefined> {
  const rounds = replaces ? await saves.rounds(mode, game, replaces.deal) : [];
  return rounds.find((round) => round.id === replaces?.id && isUnfinished(round));
}

export async function findRound(parts: Parts, request: Request): Promise<Opened> {
  const { setup, named, id } = request;
  const rounds = await parts.saves.rounds(parts.mode, parts.game, setup?.deal.name);
  const found = rounds.find((round) => round.id === id) ?? rounds.find((round) => fits(round, request));
  const round =
    found ?? (setup ? newRound(parts, setup, rounds) : await roundFor(parts, drawSetup(parts, undefined, named)));
  const inProgress = rounds.find((other) => other !== found && other.status === 'playing' && isUnfinished(other));
  return { round, left: (await replacedBy(parts, round)) ?? inProgress };
}
