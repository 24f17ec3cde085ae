import type { JSX } from 'preact';
import { gradeOfDay, LAST_GRADE, parseDay } from '../../../analysis/kingmaker/puzzles.ts';
import { DAILY_GAMES, type DailyGame } from '../../../session/daily.ts';
import { type Day, hasEnded } from '../../../session/days.ts';
import type { Entry } from '../../../session/entry.ts';
import { isFlawless } from '../../../session/levels.ts';
import { sayResult } from '../../../text/results.ts';
import { text } from '../../page/language.ts';
import { makeDayLink } from '../../page/today.ts';
import { BlankFace, Crown, Face } from './Face.tsx';

interface Look {
  /** What the day's game has earned so far. */
  picture(entry: Entry | undefined): JSX.Element;
  /** Said until it has ended. */
  promise(date: string): string;
}

export const LOOKS: Readonly<Record<DailyGame, Look>> = {
  clock: {
    picture: (entry) => (hasEnded(entry) ? <Face hours={entry.score.hours ?? 0} /> : <BlankFace />),
    promise: () => text.value.today.sameForAll,
  },
  kingmaker: {
    picture: (entry) => (
      <Crown state={entry?.outcome !== 'won' ? 'hollow' : isFlawless(entry) ? 'flawless' : 'solved'} />
    ),
    promise: (date) => text.value.today.grade(gradeOfDay(parseDay(date)), LAST_GRADE),
  },
};

/** The face or crown of any game that has ended in one. */
export function earnedBy(entry: Entry): JSX.Element | undefined {
  const game = DAILY_GAMES.find((one) => one === entry.game);
  return game && hasEnded(entry) ? LOOKS[game].picture(entry) : undefined;
}

/** A day's Clock and its puzzle, as two cards to press. */
export function DayGames({ date, day = {} }: { readonly date: string; readonly day: Day | undefined }): JSX.Element {
  const { games, today: say, statistics } = text.value;
  const next = DAILY_GAMES.find((game) => !hasEnded(day[game]));
  return (
    <div class="day-games">
      {DAILY_GAMES.map((game) => {
        const entry = day[game];
        return (
          <a key={game} class="baize" href={makeDayLink(game, date)}>
            {LOOKS[game].picture(entry)}
            <strong>{games[game].name}</strong>
            {hasEnded(entry) ? (
              <span class="day-result">{sayResult(entry, text.value)}</span>
            ) : (
              <span class="to-play">
                <span class="muted">{LOOKS[game].promise(date)}</span>
                <span class={`button ${game === next ? 'primary' : ''}`}>{entry ? say.carryOn : statistics.play}</span>
              </span>
            )}
          </a>
        );
      })}
    </div>
  );
}
