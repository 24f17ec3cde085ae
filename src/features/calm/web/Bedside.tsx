// What makes the table a clock to tell the time by.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dateFormat } from '../../../web/page/dates.ts';
import { language } from '../../../web/page/language.ts';
import { hourOf, lightAt } from './daylight.ts';

interface Props {
  readonly now: Date;
}

/** Irrational steps scatter the stars evenly, and the same way every night. */
const STARS = Array.from({ length: 140 }, (_, n) => {
  const place = (step: number) => Math.round(((n * n * step) % 1) * 1000);
  return `M${place(Math.SQRT2)} ${place(Math.E)}h0`;
}).join('');

/** The sky behind everything, and with `dimming` the dusk in front of it. */
export function Sky({ now, dimming }: Props & { readonly dimming: boolean }): JSX.Element {
  const { sky, horizon, night } = lightAt(hourOf(now));
  const colours = [sky, horizon].map((colour) => `rgb(${colour.map(Math.round)})`);
  return (
    <>
      <svg
        class="sky"
        viewBox="0 0 1000 1000"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
        style={{ '--sky': colours[0], '--horizon': colours[1] }}
      >
        <path d={STARS} opacity={night} />
      </svg>
      <div class="dusk" style={{ '--night': dimming ? night : 0 }} />
    </>
  );
}

export function Hands({ now }: Props): JSX.Element {
  return (
    <svg class="real-hands" viewBox="-180 -180 360 360" aria-hidden="true">
      <path d="M0-112L13-82 5-68 7 22H-7L-5-68-13-82Z" transform={`rotate(${(hourOf(now) % 12) * 30})`} />
      <path d="M0-174L6.5-120 4.5 30H-4.5L-6.5-120Z" transform={`rotate(${now.getMinutes() * 6})`} />
      <circle r="11" />
    </svg>
  );
}

export function TimeOfDay({ now, children }: Props & { readonly children: ComponentChildren }): JSX.Element {
  const [clock, calendar] = useMemo(
    () =>
      [
        dateFormat({ hour: 'numeric', minute: '2-digit' }),
        dateFormat({ weekday: 'long', day: 'numeric', month: 'long' }),
      ] as const,
    [language.value],
  );
  return (
    <div class="time-of-day" style={{ '--night': lightAt(hourOf(now)).night }}>
      <time>
        {clock
          .formatToParts(now)
          .map(({ type, value }) => (type === 'dayPeriod' || !value.trim() ? <small>{value}</small> : value))}
      </time>
      <p>{calendar.format(now)}</p>
      <p class="muted">{children}</p>
    </div>
  );
}
