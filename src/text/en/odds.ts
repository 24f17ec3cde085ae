import type { SimulationProblem } from '../../simulation/problem.ts';
import { count, number } from './grammar.ts';

function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'second');
  return seconds < 6000 ? count(Math.round(seconds / 60), 'minute') : count(Math.round(seconds / 3600), 'hour');
}

export const odds = {
  progress: (games: number, secondsLeft: number): string =>
    `${count(games, 'game')} played. About ${duration(secondsLeft)} to go.`,

  problem(problem: SimulationProblem): string {
    switch (problem.kind) {
      case 'bad-games':
        return `The number of games must be a whole number from 1 to ${number(problem.most)}.`;
      case 'bad-first-deal':
        return `The first deal must be a whole number from 1 to ${number(problem.most)}.`;
      case 'past-last-deal':
        return `So many games would run past the last deal, which is ${number(problem.most)}.`;
      case 'bad-wins':
        return 'The number of wins must be a whole number, 0 or more.';
      case 'more-wins-than-games':
        return 'There cannot be more wins than games.';
      case 'no-exact-odds':
        return 'No exact odds are known for this game. Simulate it for an estimate.';
    }
  },
};
