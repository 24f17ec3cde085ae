import './today.css';
import { Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capital } from '../../../locales/grammar.ts';
import { datesPlayed, runOf } from '../../../records/days.ts';
import { dayMessage } from '../../../records/sharing.ts';
import { type Played, usePlayed } from '../../../records/web/played.ts';
import { today } from '../../../records/web/today.ts';
import { dayFormat } from '../../../web/page/dates.ts';
import { openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { Page } from '../../../web/page/Page.tsx';
import { ShareSheet } from '../../../web/page/ShareSheet.tsx';
import type { Link } from '../../../web/platform/links.ts';
import { Album } from './Album.tsx';
import { Calendar } from './Calendar.tsx';
import { DayGames } from './DayGames.tsx';

function Days({ played: { history, inProgress, days }, link }: { readonly played: Played; readonly link: Link }) {
  const { today: say, sharing } = text.value;
  const date = today.value;
  const dates = useMemo(() => datesPlayed(inProgress.concat(history)), [history]);
  const run = runOf(dates, date);
  const write = (tellEnding: boolean) => dayMessage(date, days.get(date) ?? {}, run.days, tellEnding, text.value);
  return (
    <>
      <DayGames date={date} day={days.get(date)} />
      <div class="run">
        <p>
          {run.days > 0 ? <strong>{say.run(run.days)}</strong> : <span class="muted">{say.newEachDay}</span>}
          {run.longest > Math.max(1, run.days) && <span class="muted">{say.longestRun(run.longest)}</span>}
        </p>
        <button
          type="button"
          class="button"
          aria-haspopup="dialog"
          onClick={() => openDialog(<ShareSheet title={say.share} link="#/today" write={write} />)}
        >
          <Share2 aria-hidden="true" />
          {sharing.share}
        </button>
      </div>
      <Calendar key={link} days={days} played={dates} asked={link.query.get('month')} />
      <Album history={history} />
    </>
  );
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  const played = usePlayed();
  return (
    <Page title={text.value.shell.today} class="today">
      <p class="date muted">{capital(dayFormat({ weekday: 'long', day: 'numeric', month: 'long' })(today.value))}</p>
      {played && <Days played={played} link={link} />}
      {played?.unavailable && <p class="problem">{text.value.statistics.unavailable}</p>}
    </Page>
  );
}
