import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { KING, makeCard, SUITS } from '../../../../cards/card.ts';
import { useHost } from '../../../../web/platform/host.ts';
import { ENDING_DELAY } from '../../../../web/table/commentary.ts';
import { CardFace } from '../../../../web/table/drawings/CardFace.tsx';

/** Seconds after the house has risen at which the bird calls. The styles keep the same time. */
const CALLS = [0.9, 1.9, 2.9];

/** A win: a cuckoo's house rises from the centre, and the Kings march once round the clock. Only a `fresh` one moves. */
export function Cuckoo({ fresh }: { readonly fresh: boolean }): JSX.Element {
  const { sound } = useHost();
  useEffect(() => {
    for (const call of fresh ? CALLS : []) sound.cuckoo(ENDING_DELAY + call);
    if (fresh) sound.win(ENDING_DELAY + 3.8);
  }, []);
  return (
    <div class={`cuckoo ${fresh ? 'fresh' : ''}`} style={{ '--start': `${ENDING_DELAY}s` }} aria-hidden="true">
      {fresh &&
        SUITS.map((suit, place) => (
          <div key={suit} class="marcher" style={{ '--place': place }}>
            <CardFace card={makeCard(KING, suit)} />
          </div>
        ))}
      <svg class="house" viewBox="-100 -100 200 200" aria-hidden="true">
        <circle r="100" fill="#f8f2e1" />
        <path d="M-56 72V-22L0-70 56-22V72Z" fill="#7a4a21" stroke="#43260e" stroke-width="3" />
        <path d="M-38-36V72M-19-52V72M19-52V72M38-36V72" stroke="#5f3817" stroke-width="2" />
        <path
          d="M-76-10L0-76 76-10"
          fill="none"
          stroke="#43260e"
          stroke-width="20"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
        <path
          d="M-76-12L0-78 76-12"
          fill="none"
          stroke="#c9a256"
          stroke-width="12"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
        <path d="M-28 52V4A28 28 0 0 1 28 4V52Z" fill="#1c0f05" stroke="#e6c67f" stroke-width="4" />
        <path d="M-30 52V0L-52-10V60ZM30 52V0L52-10V60Z" fill="#e6c67f" stroke="#7d5f24" stroke-width="2" />
        <rect x="-62" y="64" width="124" height="13" rx="5" fill="#c9a256" stroke="#43260e" stroke-width="3" />
      </svg>
      <svg
        class="bird"
        viewBox="-50 -50 100 100"
        aria-hidden="true"
        stroke="#14233f"
        stroke-width="2"
        stroke-linejoin="round"
      >
        <path d="M-4 26V40M8 26V40M-14 41H18" stroke="#d9902a" stroke-width="4" stroke-linecap="round" />
        <path d="M-18 6L-46-8-41 6-47 14-16 22Z" fill="#2f4f8f" />
        <path d="M-24 6C-20-6-8-8-2-10-4-36 32-38 32-12 36 14 20 30 0 30-14 30-26 20-24 6Z" fill="#5b86cf" />
        <path d="M31-4C33 16 18 29 2 29 14 20 14 2 31-4Z" fill="#fdf3d8" stroke="none" />
        <path d="M-16 4C-4-4 12 0 8 12 4 22-12 20-16 4Z" fill="#2f4f8f" />
        <path d="M30-22L47-23 33-14 45-8 31-8Z" fill="#f2b138" />
        <path d="M6-31L2-45 10-39 15-48 19-38 27-43 24-29Z" fill="#ffd97d" stroke="#7d5f24" stroke-width="1.5" />
        <circle cx="20" cy="-18" r="3.2" fill="#14233f" stroke="none" />
      </svg>
    </div>
  );
}
