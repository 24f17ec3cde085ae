// What `puzzle` prints for people: enough to solve it on paper, and never the solution.
import type { Puzzle } from '../../analysis/kingmaker/puzzles.ts';
import { waitsOf } from '../../games/kingmaker.ts';
import { count } from '../en/grammar.ts';

export function puzzleReport({ deal, forks, kings, grade }: Puzzle): string {
  const waits = waitsOf(deal.deck, forks).map(
    (hours, place) => `${String(place + 1).padStart(4)} waits for ${[...new Set(hours)].join(' and ')}`,
  );
  const forked = forks.length === waits.length ? '' : ` --forks ${forks.join(',') || 'none'}`;
  return [
    `Kingmaker, ${grade === 0 ? 'a lesson' : `grade ${grade}`}: crown ${count(kings, 'hour')} to turn all twelve gold.`,
    'An hour is gold if it is crowned, or if every hour that it waits for is gold.',
    '',
    ...waits,
    '',
    `To play it: clock-solitaire play --game kingmaker --deal ${deal.name}${forked}`,
  ].join('\n');
}
