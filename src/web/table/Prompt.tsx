import { useHost } from '../platform/host.ts';
import './prompt.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Card } from '../../cards/card.ts';
import type { Tally } from '../../games/tally.ts';
import { CardBack, CardFace } from './drawings/CardFace.tsx';
import { CROWN } from './drawings/Dial.tsx';

export interface Words {
  readonly title: string;
  readonly detail: string;
}

interface Props extends Words {
  /** Shown large; without one, a card's back is. */
  readonly card?: Card | undefined;
  /** Takes the card's place. */
  readonly picture?: ComponentChildren;
  /** For a title that changes at every move: it always takes two lines, so the words under it stay put. */
  readonly steady?: boolean;
  readonly onPress?: (() => void) | undefined;
  /** One short line at the foot. */
  readonly children?: ComponentChildren;
}

/** The card in play, repeated large, and what to do about it. */
export function Prompt({ title, detail, card, picture, steady, onPress, children }: Props): JSX.Element {
  const { text } = useHost();
  const label = card ? text.value.cards.card(card) : text.value.shell.faceDown;
  const side = card ? <CardFace key={card} card={card} /> : <CardBack />;
  return (
    <div class="prompt">
      {picture ? (
        <div class="large-card">{picture}</div>
      ) : (
        <button type="button" class="large-card" aria-label={label} aria-disabled={!onPress} onClick={onPress}>
          {side}
        </button>
      )}
      <div key={steady || title} class={`words ${steady ? 'steady' : title.length + detail.length > 80 ? 'many' : ''}`}>
        <h2>{title}</h2>
        <p class="muted">{detail}</p>
      </div>
      <div class="progress-line">{children}</div>
    </div>
  );
}

/** The Kings that have come, and the cards turned. */
export function Progress({ tally: { kings, suits, turned, cards } }: { readonly tally: Tally }): JSX.Element {
  const { text } = useHost();
  return (
    <>
      <svg
        class="crowns"
        viewBox={`-14 -11 ${suits * 29} 24`}
        role="img"
        aria-label={text.value.play.kings(kings, suits)}
      >
        {Array.from({ length: suits }, (_, i) => (
          <path key={i} class={i < kings ? 'come' : ''} d={CROWN} transform={`translate(${i * 29})`} />
        ))}
      </svg>
      <span class="muted">{text.value.play.progress(turned, cards)}</span>
    </>
  );
}
