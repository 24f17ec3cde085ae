import type { JSX } from 'preact';
import { type Card, suitOf } from '../../../cards/card.ts';
import { BLANK, FACE_BOX, printOf } from '../../board/face.ts';

interface Props {
  readonly card: Card;
  /** How many pips to light, for counting them one by one. */
  readonly counted?: number | undefined;
  /** For use inside another SVG: 100 × 140 around the origin, and without its paper. */
  readonly inset?: boolean;
}

/** Props that fill an element with the board's own markup. */
export function drawn(markup: string): { dangerouslySetInnerHTML: { __html: string } } {
  return { dangerouslySetInnerHTML: { __html: markup } };
}

/** A card's face, as wide as its parent. It is a picture only: name the card beside it. */
export function CardFace({ card, counted, inset }: Props): JSX.Element {
  const print = drawn((inset ? '' : BLANK) + printOf(card, counted));
  const marks = { class: `face suit-${suitOf(card)}`, 'data-card': card };
  if (inset) return <g {...marks} {...print} />;
  return (
    <span {...marks}>
      <svg viewBox={FACE_BOX} aria-hidden="true" {...print} />
    </span>
  );
}

/** A card's back, as wide as its parent. */
export function CardBack(): JSX.Element {
  return <span class="back" />;
}
