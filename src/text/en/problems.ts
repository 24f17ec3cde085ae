import type { DealProblem } from '../../cards/deal.ts';
import type { GameProblem } from '../../games/game.ts';
import { list } from './grammar.ts';

export const problems = {
  deal(problem: DealProblem): string {
    switch (problem.kind) {
      case 'unknown-deal':
        return `"${problem.name}" is not a deal. Try a number such as 482113907, or pysol:7, or daily.`;
      case 'deal-out-of-range':
        return `There is no deal "${problem.name}": these deals run from ${problem.first} to ${problem.last}.`;
      case 'no-such-date':
        return `"${problem.name}" is not a calendar date. Write it as daily:2027-01-31.`;
      case 'undated-daily':
        return 'The daily deal needs its date here, as in daily:2027-01-31.';
      case 'broken-deck-name':
        return `"${problem.name}" does not spell a whole deck. Part of it may have been cut off or changed.`;
      case 'no-next-deal':
        return `No deal follows "${problem.name}".`;
    }
  },
  game(problem: GameProblem): string {
    switch (problem.kind) {
      case 'illegal-move':
        return `"${problem.move}" is not a legal move here.`;
      case 'unknown-game':
        return `There is no game called "${problem.name}". The games are ${list(problem.games)}.`;
      case 'bad-riders':
        return `"${problem.riders}" cannot be the riders. Name one or more gondolas from 1 to 12, each once, as in 1,3.`;
      case 'bad-seconds':
        return `"${problem.seconds}" cannot be the countdown. Choose 60, 90 or 180 seconds, or 0 for none.`;
      case 'short-deck':
        return `This game needs all 52 cards, and the deck has ${problem.cards}.`;
    }
  },
};
