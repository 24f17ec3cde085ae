import type { DealProblem } from '../../cards/deal.ts';
import type { GameProblem } from '../../games/game.ts';
import type { ShuffleProblem } from '../../simulation/problem.ts';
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
        return `"${problem.seconds}" cannot be the countdown. Give a whole number of seconds up to 3600, or 0 for none.`;
      case 'bad-forks':
        return `"${problem.forks}" cannot be the forks. Name hours from 1 to 12, each once, as in 2,4,6.`;
      case 'bad-level':
        return `There is no level "${problem.level}": the levels run from 1 to 60.`;
      case 'bad-day':
        return `"${problem.day}" is not a calendar date. Write it as 2027-01-31.`;
      case 'bad-grade':
        return `There is no grade "${problem.grade}": the grades run from 1 to 7.`;
      case 'too-few-kings':
        return 'This deal cannot be won: it needs five Kings or more, and a pack has four. Try another deal.';
      case 'short-deck':
        return `This game needs all 52 cards, and the deck has ${problem.cards}.`;
    }
  },
  shuffle(problem: ShuffleProblem): string {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `"${problem.shuffle}" is not a shuffle. Give riffle or overhand, and from 0 to ${problem.most} times, as in riffle:3.`;
      case 'bad-pack':
        return `"${problem.pack}" is not a sorted pack. Choose ranks, reversed or suits.`;
      case 'pack-without-shuffle':
        return 'A sorted pack needs a shuffle, such as riffle:3.';
    }
  },
};
