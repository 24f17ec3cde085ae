// What `deal`, `run` and `solve` print for people.

import { at, type Card, type Deck, hoursOf, KING, rankOf } from '../../cards/card.ts';
import type { Move } from '../../engine/rules.ts';
import type { Solution } from '../../engine/study.ts';
import { HOURS } from '../../engine/table.ts';
import type { Loop } from '../../games/clock/loops.ts';
import { GAMES } from '../../games/index.ts';
import type { GameId } from '../../games/names.ts';
import { cards } from '../../locales/en/table.ts';

/** Cards are strings here, because a deck without suits is answered without them. */
export interface RunResult {
  readonly won: boolean;
  readonly turned: number;
  readonly lastCard: string;
  readonly loops?: readonly Loop[];
  readonly hours?: number;
  readonly exploded?: readonly number[];
  readonly exchange?: Move | null;
  readonly trace?: readonly string[];
}

function headings(deck: Deck): string {
  const hours = HOURS.slice(0, hoursOf(deck)).map((hour) => String(hour).padStart(2));
  return `# ${hours.join(' ')} centre`;
}

function rounds(deck: Deck): string[] {
  const piles = hoursOf(deck) + 1;
  const starts = [...deck.keys()].filter((place) => place % piles === 0);
  return starts.map((start) => `  ${deck.slice(start, start + piles).join(' ')}`);
}

function detail({ loops = [], exploded = [], exchange }: RunResult): string {
  if (exchange) return `; exchanged ${exchange}`;
  if (exploded.length > 0) return `; blown up: ${exploded.join(', ')}`;
  if (loops.length === 0) return '';
  return `; ${loops.length > 1 ? 'loops' : 'loop'} ${loops.map((loop) => [...loop, loop[0]].join('→')).join(', ')}`;
}

function turns({ trace = [], exchange }: RunResult): string {
  const hours = trace.map((card) => rankOf(card as Card));
  // The King that was exchanged comes up again, to end the game.
  const exchanged = exchange ? hours.lastIndexOf(KING, -2) : -1;
  const fate = (i: number) => (i === exchanged ? 'exchanged' : `to ${cards.hour(at(hours, i))}`);
  return trace.map((card, i) => `\n${String(i + 1).padStart(4)}  ${card} ${fate(i)}`).join('');
}

export const results = {
  deal: (name: string): string => `Deal ${name}`,
  deck: (index: number, file: string | undefined): string => (file ? `${file}, deck ${index}` : `Deck ${index}`),
  /** All but the deck is a comment, so that `run` reads it back. Each column is a pile, its top card lowest. */
  dealtToHours: (name: string, deck: Deck): string =>
    [`# Deal ${name}`, headings(deck), ...rounds(deck), ''].join('\n'),
  dealtToColumns: (name: string, deck: Deck, columns: readonly Deck[]): string =>
    [
      `# Deal ${name}`,
      ...rounds(deck),
      ...columns.map((column, i) => `# Column ${i + 1}: ${column.join(' ')}`),
      '',
    ].join('\n'),
  dealtToPiles: (name: string, deck: Deck, piles: readonly Deck[]): string =>
    [
      `# Deal ${name}`,
      ...rounds(deck),
      ...piles.map((pile, i) => `# At ${cards.hour(i + 1)}, from the top: ${pile.join(' ')}`),
      '',
    ].join('\n'),
  run(title: string, result: RunResult): string {
    const { won, turned, lastCard } = result;
    const count = `${turned} ${turned === 1 ? 'card' : 'cards'}`;
    return `${title}: ${won ? 'won' : 'lost'}, ${count} turned, the last ${lastCard}${detail(result)}${turns(result)}`;
  },
  solved(title: string, game: GameId, { verdict, moves, solutions }: Solution): string {
    const reason = GAMES[game].commandLine?.unwinnable;
    if (verdict === 'unknown') return `${title}: unknown, the search gave up`;
    if (verdict === 'unwinnable') return `${title}: unwinnable${reason ? `, as ${reason}` : ''}`;
    if (moves.length === 0) return `${title}: winnable as dealt`;
    const ways =
      solutions === undefined ? '' : solutions === 1 ? ' (the only solution)' : ` (one of ${solutions} solutions)`;
    return `${title}: winnable in ${moves.length} ${moves.length > 1 ? 'moves' : 'move'}: ${moves.join(' ')}${ways}`;
  },
};
