import type { JSX } from 'preact';
import { gradeOfDay, LAST_GRADE, parseDay } from '../../../games/kingmaker/puzzles.ts';
import { DAILY_GAMES } from '../../../records/daily.ts';
import { type Day, hasEnded } from '../../../records/days.ts';
import { sayResult } from '../../../records/result-words.ts';
import { Earned } from '../../../records/web/Earned.tsx';
import { makeDayLink } from '../../../records/web/today.ts';
import { text } from '../../../web/page/language.ts';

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
            <Earned game={game} entry={entry} />
            <strong>{games[game].name}</strong>
            {hasEnded(entry) ? (
              <span class="day-result">{sayResult(entry, text.value)}</span>
            ) : (
              <span class="to-play">
                <span class="muted">
                  {game === 'clock' ? say.sameForAll : say.grade(gradeOfDay(parseDay(date)), LAST_GRADE)}
                </span>
                <span class={`button ${game === next ? 'primary' : ''}`}>{entry ? say.carryOn : statistics.play}</span>
              </span>
            )}
          </a>
        );
      })}
    </div>
  );
}
