// A solve in words: for the ending, the history and a friend.
import { calendarDate, makeDay } from '../../cards/deal.ts';
import type { RoundSummary } from '../../engine/game.ts';
import type { Messages } from '../../locales/messages.ts';
import type { Words } from '../../presenter/scene.ts';
import { gradeOfDay, numberOfDay, parseDay } from './puzzles.ts';
import { isFlawless, type Solve, slipsOf, symbolsOf, timeOf } from './story.ts';

/** A name and a value, such as "Hints" and "2". */
export type Figure = readonly [name: string, value: string];

export function sayResult(solve: Solve, { kingmaker: say }: Messages): string {
  if (solve.outcome !== 'won') return say.unsolved;
  return isFlawless(solve) ? say.results.flawless : say.solvedWith(slipsOf(solve));
}

export function endingOf(solve: Solve, { kingmaker: say }: Messages): Words {
  return isFlawless(solve) ? say.flawless : say.solved(slipsOf(solve));
}

export function figuresOf(round: RoundSummary, { kingmaker: { figures } }: Messages): Figure[] {
  const { hints, takenBack } = slipsOf(round);
  const needed = round.score.kings ?? 0;
  return [
    [figures.kings, figures.placed(needed + takenBack, needed)],
    [figures.hints, String(hints)],
    [figures.time, timeOf(round)],
  ];
}

/** How long it is until the player's own midnight, and the grade of the puzzle that comes then. */
export function sayNextDay(now: Date, { kingmaker: say }: Messages): string {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  return say.nextDay(Math.floor(minutes / 60), minutes % 60, gradeOfDay(parseDay(calendarDate(midnight))));
}

/** "No. 396", or the date of a day that has no number. */
export function nameOfDay(day: number, { kingmaker: say, play }: Messages): string {
  const number = numberOfDay(day);
  return number ? say.numbered(number) : play.day(makeDay(day));
}

/** The result, the time and the row of symbols. It gives nothing of the answer away. */
export function shareSolve(round: RoundSummary, text: Messages): string {
  const parts = [sayResult(round, text), round.origin === 'replay' && text.kingmaker.onReplay, timeOf(round)];
  return `${parts.filter(Boolean).join(' · ')}\n${symbolsOf(round)}`;
}

export function sharePuzzle(round: RoundSummary, text: Messages): string {
  const { day, level, grade } = round.score;
  const names = [day && nameOfDay(day, text), level && text.play.level(level), grade && text.play.grade(grade)];
  const how = round.outcome === 'won' ? shareSolve(round, text) : text.kingmaker.invitation;
  return [...names, how].filter(Boolean).join(' · ');
}
