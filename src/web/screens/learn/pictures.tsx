// What a child is shown in place of words.
import './pictures.css';
import type { JSX } from 'preact';
import { indexOfRank } from '../../../cards/card.ts';
import { CENTRE, HOURS } from '../../../games/table.ts';
import { CROWN } from '../../board/dial.ts';
import { polar } from '../../board/layout.ts';
import { PILES } from '../../board/piles.ts';
import { text } from '../../page/language.ts';

const FILES = import.meta.glob<string>('../../generated/pictures/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});
const fileOf = (name: string) => FILES[`../../generated/pictures/${name}.svg`];

/** As wide as its parent. `name` is one of those in scripts/generate/stickers.mjs. */
export function Picture({ name, class: look = '' }: { readonly name: string; readonly class?: string }): JSX.Element {
  return <img class={`picture ${look}`} src={fileOf(name)} alt="" draggable={false} />;
}

/** A number as the dial shows it, to be matched. */
export function Sign({ number, letter }: { readonly number: number; readonly letter: boolean }): JSX.Element {
  const index = letter && indexOfRank(number) !== String(number) && indexOfRank(number);
  return (
    <svg key={number} class="sign" viewBox="-32 -32 64 64" aria-hidden="true">
      <circle r="30" />
      {number === CENTRE ? (
        <path d={CROWN} transform="translate(0 -2) scale(1.7)" />
      ) : (
        <text y={index ? 3 : 12.5} font-size={index ? 30 : 36}>
          {number}
        </text>
      )}
      {index && number !== CENTRE && (
        <text class="letter" y="22">
          {index}
        </text>
      )}
    </svg>
  );
}

/** The dial as a real clock, in table units: the short hand on the hour and the long one on twelve. */
export function Time({ hour }: { readonly hour: number }): JSX.Element {
  return (
    <g key={hour} class="time">
      <circle class="cover" r="107" />
      <path class="minute-hand" d="M0-112L7-92 5 16H-5L-7-92Z" />
      <path class="hour-hand" d="M0-76L15-48 7-40 8 14H-8L-7-40-15-48Z" transform={`rotate(${hour * 30})`} />
      <circle class="boss" r="11" />
    </g>
  );
}

interface ClockProps {
  readonly stickers: readonly number[];
  /** The one that is being stuck on. */
  readonly newest?: number | undefined;
}

/** Her own clock. A sticker that is still to be won shows as its shadow. */
export function StickerClock({ stickers, newest }: ClockProps): JSX.Element {
  return (
    <svg
      class="sticker-clock"
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={text.value.learn.stickers(stickers.length)}
    >
      <circle class="rim" r="96" />
      <circle class="inner" r="54" />
      {HOURS.map((hour) => (
        <text key={hour} {...polar(hour, 43)} dy="4.6">
          {hour}
        </text>
      ))}
      {PILES.map((hour) => {
        const { x, y } = polar(hour, hour === CENTRE ? 0 : 74);
        const look = hour === newest ? 'won newest' : stickers.includes(hour) ? 'won' : '';
        return (
          <g key={hour} transform={`translate(${x} ${y}) scale(${hour === CENTRE ? 1.45 : 1})`}>
            <g class={`sticker ${look}`} style={{ '--beat': hour }}>
              <circle r="17" />
              <image href={fileOf(`sticker-${hour}`)} x="-13" y="-13" width="26" height="26" />
            </g>
          </g>
        );
      })}
    </svg>
  );
}
