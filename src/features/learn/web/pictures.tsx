// What a child is shown in place of words.
import './pictures.css';
import type { JSX } from 'preact';
import { indexOfRank } from '../../../cards/card.ts';
import { CENTRE, HOURS } from '../../../engine/table.ts';
import { CROWN } from '../../../web/board/dial.ts';
import { polar } from '../../../web/board/layout.ts';
import { PILES } from '../../../web/board/piles.ts';
import { text } from '../../../web/page/language.ts';
import { isOnClock } from '../mastery.ts';
import { PRIZE_COUNT } from '../prizes.ts';

const FILES = import.meta.glob<string>('../../../web/generated/pictures/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});
const fileOf = (name: string) => FILES[`../../../web/generated/pictures/${name}.svg`];

interface PictureProps {
  /** One of those in scripts/generate/stickers.mjs. */
  readonly name: string;
  /** For a screen reader, unless the picture only decorates. */
  readonly label?: string;
  readonly class?: string;
}

/** As wide as its parent. */
export function Picture({ name, label = '', class: look = '' }: PictureProps): JSX.Element {
  return <img class={`picture ${look}`} src={fileOf(name)} alt={label} draggable={false} />;
}

export const prizeName = (prize: number): string => `prize-${prize % PRIZE_COUNT}`;

export function Owl({ asleep = false }: { readonly asleep?: boolean }): JSX.Element {
  return (
    <svg class={`owl ${asleep ? 'asleep' : ''}`} viewBox="0 0 32 32" aria-hidden="true">
      <image href={fileOf('owl')} width="32" height="32" />
      {asleep && (
        <>
          <path class="lids" d="M10 4.6a4.4 4.4 0 1 0 .1 0M22 4.6a4.4 4.4 0 1 0 .1 0" />
          <path class="lashes" d="M7.3 9q3 3.2 6 0M18.7 9q3 3.2 6 0" />
          <image href={fileOf('snore')} x="25" y="-9" width="13" height="13" />
        </>
      )}
    </svg>
  );
}

/** Each kind of prize once, with a number if it has been won again. */
export function PrizeShelf({ prizes }: { readonly prizes: readonly number[] }): JSX.Element | null {
  const kinds = [...new Set(prizes)];
  if (kinds.length === 0) return null;
  return (
    <div
      class="prize-shelf"
      role="img"
      aria-label={text.value.learn.prizes(prizes.length)}
      data-full={kinds.length > 5}
    >
      {kinds.map((prize) => {
        const times = prizes.filter((other) => other === prize).length;
        return (
          <span key={prize}>
            <Picture name={prizeName(prize)} />
            {times > 1 && <b>{times}</b>}
          </span>
        );
      })}
    </div>
  );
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

interface ClockProps {
  readonly stickers: readonly number[];
  /** How far the child's clock has grown. The later hours are faint. */
  readonly hours: number;
  /** The one that is being stuck on. */
  readonly newest?: number | undefined;
}

/** The child's own clock. A sticker that is still to be won shows as its shadow. */
export function StickerClock({ stickers, hours, newest }: ClockProps): JSX.Element {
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
        <text key={hour} class={hour > hours ? 'to-come' : ''} {...polar(hour, 43)} dy="4.6">
          {hour}
        </text>
      ))}
      {PILES.map((hour) => {
        const { x, y } = polar(hour, hour === CENTRE ? 0 : 74);
        const look =
          hour === newest ? 'won newest' : stickers.includes(hour) ? 'won' : isOnClock(hour, hours) ? '' : 'to-come';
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
