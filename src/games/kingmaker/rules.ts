// Clock, after the player has put just enough Kings under the hours for it to come out.
import { at, type Deck, KING, PACK, rankOf } from '../../cards/card.ts';
import { GameError, type Move, type OptionProblem, type Options, type Rules } from '../../engine/rules.ts';
import { CENTRE, faceUp, HOURS, type Table } from '../../engine/table.ts';
import { goldHours, solutionsOf, type Waits } from '../clock/gold.ts';
import { type ClockState, clock, hasStarted, TURN } from '../clock/rules.ts';

interface KingmakerState {
  readonly clock: ClockState;
  readonly waits: Waits;
  /** The cards that lie face up until the clock starts. */
  readonly shown: readonly number[];
  /** For each of the player's Kings, from the top of the centre: the hour that it crowns, or the centre. */
  readonly kings: readonly number[];
}

export interface KingmakerOptions {
  /** Kingmaker's hours that show two cards: all twelve unless told. */
  readonly forks?: readonly number[];
}

export type KingmakerProblem = OptionProblem<'forks' | 'level' | 'day' | 'grade'> | { readonly kind: 'too-few-kings' };

/** `K>5` crowns 5 o'clock. */
export function crown(hour: number): Move {
  return `K>${hour}`;
}

export function takeBack(hour: number): Move {
  return `K<${hour}`;
}

export function parseKingmakerMove(move: Move): { readonly hour: number; readonly crowns: boolean } | undefined {
  const [, way, hour] = /^K([<>])(\d+)$/.exec(move) ?? [];
  return hour ? { hour: Number(hour), crowns: way === '>' } : undefined;
}

/** The hours that show two cards, in rising order: any of the hours 1 to 12, each once. */
export function forksOf({ forks = HOURS }: Options): readonly number[] {
  const given = [forks].flat();
  const hours = HOURS.filter((hour) => given.includes(hour));
  if (hours.length < given.length) throw new GameError({ kind: 'bad-forks', forks: given.join(',').slice(0, 60) });
  return hours;
}

/** Thirteen piles of places in the deck, bottom card first: the Kings in the centre, and the rest dealt round. */
export function pilesOf(deck: Deck): number[][] {
  if (deck.length !== PACK.length) throw new GameError({ kind: 'short-deck', cards: deck.length });
  const piles = Array.from({ length: CENTRE }, (): number[] => []);
  let dealt = 0;
  for (const [id, card] of deck.entries())
    at(piles, rankOf(card) === KING ? CENTRE - 1 : dealt++ % HOURS.length).push(id);
  return piles;
}

function shownAt(deck: Deck, forks: readonly number[]): number[][] {
  const piles = pilesOf(deck);
  return HOURS.map((hour) => at(piles, hour - 1).slice(0, forks.includes(hour) ? 2 : 1));
}

export function waitsOf(deck: Deck, forks: readonly number[]): Waits {
  return shownAt(deck, forks).map((ids) => ids.map((id) => rankOf(at(deck, id))));
}

function start(deck: Deck, options: Options): KingmakerState {
  const forks = forksOf(options);
  const waits = waitsOf(deck, forks);
  const [solution] = solutionsOf(waits);
  if (!solution) throw new GameError({ kind: 'too-few-kings' });
  const waiting = pilesOf(deck);
  return {
    clock: { deck, waiting, placed: waiting.map(() => []) },
    waits,
    shown: [...shownAt(deck, forks).flat(), ...at(waiting, -1).slice(-solution.length)],
    kings: solution.map(() => CENTRE),
  };
}

function moves(state: KingmakerState): readonly Move[] {
  if (hasStarted(state.clock)) return clock.moves(state.clock);
  const crowned = HOURS.filter((hour) => state.kings.includes(hour));
  const bare = state.kings.includes(CENTRE) ? HOURS.filter((hour) => !crowned.includes(hour)) : [];
  const solved = goldHours(state.waits, crowned).length === HOURS.length;
  return [...(solved ? [TURN] : []), ...bare.map(crown), ...crowned.map(takeBack)];
}

function play(state: KingmakerState, move: Move): KingmakerState {
  const parsed = parseKingmakerMove(move);
  if (!parsed) return { ...state, clock: clock.play(state.clock, move) };
  const { hour, crowns } = parsed;
  const { waiting } = state.clock;
  const king = state.kings.indexOf(crowns ? CENTRE : hour);
  const [pile, centre] = [at(waiting, hour - 1), at(waiting, -1)];
  // The King's place in the centre holds either the King, or the top card of the pile that it crowns.
  const fromCentre = at(centre, -1 - king);
  const piles = waiting
    .with(hour - 1, crowns ? [fromCentre, ...pile.slice(0, -1)] : [...pile.slice(1), fromCentre])
    .with(-1, centre.with(-1 - king, at(pile, crowns ? -1 : 0)));
  return { ...state, clock: { ...state.clock, waiting: piles }, kings: state.kings.with(king, crowns ? hour : CENTRE) };
}

/** The Kings that the puzzle does not need lie face down under the player's. */
function table(state: KingmakerState): Table {
  const hidden = clock.table(state.clock);
  if (hasStarted(state.clock)) return hidden;
  const piles = hidden.piles.map((pile) => ({
    ...pile,
    waiting: pile.waiting.map((card) => (state.shown.includes(card.id) ? faceUp(state.clock.deck, card.id) : card)),
  }));
  return { piles };
}

export const kingmaker: Rules<KingmakerState> = {
  version: 1,
  start,
  moves,
  play,
  outcome: (state) => clock.outcome(state.clock),
  table,
};
