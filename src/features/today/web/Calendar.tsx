import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capital } from '../../../locales/grammar.ts';
import { DAILY_GAMES, DAILY_PUZZLE } from '../../../records/daily.ts';
import { type Day, dateAfter, hasEnded } from '../../../records/days.ts';
import { sayResult } from '../../../records/result-words.ts';
import { Earned } from '../../../records/web/Earned.tsx';
import { today } from '../../../records/web/today.ts';
import { showAddress } from '../../../web/page/address.ts';
import { dayFormat } from '../../../web/page/dates.ts';
import { openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { Dialog } from '../../../web/ui/Dialog.tsx';
import { DayGames } from './DayGames.tsx';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const monthOf = (date: string) => date.slice(0, 7);

/** Weeks start on Monday in every country, as the puzzles' grades do. */
function weeksOf(month: string): string[][] {
  const first = `${month}-01`;
  const monday = dateAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => dateAfter(monday, week * 7 + day)),
  ).filter((week) => week.some((date) => monthOf(date) === month));
}

function describe(day: Day = {}): string[] {
  const { games, today: say } = text.value;
  return DAILY_GAMES.flatMap((game) => {
    const entry = day[game];
    return entry ? [`${games[game].name} · ${hasEnded(entry) ? sayResult(entry, text.value) : say.underWay}`] : [];
  });
}

interface Props {
  readonly days: ReadonlyMap<string, Day>;
  /** The dates on which anything was played. */
  readonly played: ReadonlySet<string>;
  /** The month that the link asks for. */
  readonly asked: string | null;
}

export function Calendar({ days, played, asked }: Props): JSX.Element {
  const say = text.value.today;
  const now = today.value;
  const [chosen, setChosen] = useState(/^[2-9]\d{3}-(0[1-9]|1[0-2])$/.test(asked ?? '') ? asked : null);
  const [focused, setFocused] = useState('');
  const month = chosen && chosen < monthOf(now) ? chosen : monthOf(now);
  const weeks = weeksOf(month);
  const stop = [focused, now].find((date) => monthOf(date) === month) ?? `${month}-01`;
  const inFull = dayFormat({ dateStyle: 'full' });
  const [weekday, initial] = [dayFormat({ weekday: 'long' }), dayFormat({ weekday: 'narrow' })];

  function turn(daysOn: number) {
    const next = monthOf(dateAfter(`${month}-01`, daysOn));
    const past = next < monthOf(now);
    setChosen(past ? next : null);
    // Back from a past day's game comes to the same month.
    showAddress(past ? `#/today?month=${next}` : '#/today');
  }

  function step(event: KeyboardEvent, date: string) {
    const by = STEPS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    document.getElementById(`day-${dateAfter(date, by)}`)?.focus();
  }

  function cell(date: string) {
    if (monthOf(date) !== month) return <td key={date} />;
    const number = <span class="day-number">{Number(date.slice(8))}</span>;
    if (date > now)
      return (
        <td key={date} class="to-come">
          {number}
        </td>
      );
    const day = days.get(date);
    const open = () =>
      openDialog(
        <Dialog title={capital(inFull(date))}>
          <DayGames date={date} day={day} />
        </Dialog>,
      );
    return (
      <td key={date} class={played.has(date) ? 'played' : ''}>
        <button
          type="button"
          id={`day-${date}`}
          aria-label={[inFull(date), ...describe(day)].join('. ')}
          aria-current={date === now ? 'date' : undefined}
          aria-haspopup="dialog"
          tabIndex={date === stop ? 0 : -1}
          onFocus={() => setFocused(date)}
          onKeyDown={(event) => step(event, date)}
          onClick={open}
        >
          {number}
          {day?.[DAILY_PUZZLE] && <Earned game={DAILY_PUZZLE} entry={day[DAILY_PUZZLE]} />}
          <span class="day-face">{day?.clock && <Earned game="clock" entry={day.clock} />}</span>
        </button>
      </td>
    );
  }

  const isLatest = month === monthOf(now);
  return (
    <section class="calendar baize" aria-labelledby="month">
      <div class="month">
        <button type="button" class="button quiet icon" aria-label={say.earlier} onClick={() => turn(-1)}>
          <ChevronLeft aria-hidden="true" />
        </button>
        <h2 id="month" aria-live="polite">
          {capital(dayFormat({ month: 'long', year: 'numeric' })(`${month}-01`))}
        </h2>
        {/* Unseen when there is no later month, but it keeps the keyboard's place. */}
        <button
          type="button"
          class="button quiet icon"
          aria-label={say.later}
          aria-disabled={isLatest}
          onClick={() => turn(31)}
        >
          {!isLatest && <ChevronRight aria-hidden="true" />}
        </button>
      </div>
      <table aria-labelledby="month">
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col">
                <span aria-hidden="true">{initial(date)}</span>
                <span class="spoken">{weekday(date)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cell)}</tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
