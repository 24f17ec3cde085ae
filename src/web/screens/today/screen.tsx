import './today.css';
import { Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { datesPlayed, runOf } from '../../../session/days.ts';
import { capital } from '../../../text/grammar.ts';
import { dayMessage } from '../../../text/shared.ts';
import { dayFormat } from '../../page/dates.ts';
import { openDialog } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';
import { type Played, usePlayed } from '../../page/played.ts';
import { ShareSheet } from '../../page/ShareSheet.tsx';
import { today } from '../../page/today.ts';
import type { Link } from '../../platform/links.ts';
import { Album } from './Album.tsx';
import { Calendar } from './Calendar.tsx';
import { DayGames } from './DayGames.tsx';

function Days({ played: { history, atTable, days }, link }: { readonly played: Played; readonly link: Link }) {
  const { today: say, sharing } = text.value;
  const date = today.value;
  const dates = useMemo(() => datesPlayed(atTable.concat(history)), [history]);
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
  const [played] = usePlayed();
  return (
    <Page title={text.value.shell.today} class="today">
      <p class="date muted">{capital(dayFormat({ weekday: 'long', day: 'numeric', month: 'long' })(today.value))}</p>
      {played && <Days played={played} link={link} />}
      {played?.unavailable && <p class="problem">{text.value.statistics.unavailable}</p>}
    </Page>
  );
}
