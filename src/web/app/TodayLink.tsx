import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dateOfDeal } from '../../session/daily.ts';
import { text } from '../page/language.ts';
import { playing } from '../page/playing.ts';
import { datesDone, today } from '../page/today.ts';

/** A calendar's leaf, with a quiet mark until the day's Clock and puzzle are done. */
export function TodayLink({ current }: { readonly current: boolean }): JSX.Element {
  const say = text.value.shell;
  const waiting = !datesDone.value.includes(today.value);
  const controller = playing.value?.controller;
  // Only the end of a day's game can change the mark, so only then is the history fetched.
  useEffect(
    () =>
      controller?.subscribe(({ moment: { over, round } }) => {
        const { game, deal, options } = round.session;
        if (over && !datesDone.peek().includes(today.peek()) && dateOfDeal(game, deal.name, options) === today.peek())
          import('../page/played.ts').then(
            (file) => file.loadPlayed(),
            () => {},
          );
      }),
    [controller],
  );
  return (
    <a
      class="button quiet icon today-link"
      href="#/today"
      title={say.today}
      aria-label={waiting ? say.todayWaiting : say.today}
      aria-current={current ? 'page' : undefined}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 3.5h14a2 2 0 0 1 2 2V20a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5.5a2 2 0 0 1 2-2ZM8 1.5v4M16 1.5v4" />
        <text x="12" y="18">
          {Number(today.value.slice(8))}
        </text>
        {waiting && <circle cx="21.5" cy="3.5" r="4.5" />}
      </svg>
      <span>{say.today}</span>
    </a>
  );
}
