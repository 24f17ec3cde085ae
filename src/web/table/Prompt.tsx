import './prompt.css';
import type { ComponentChildren, JSX, RefCallback } from 'preact';
import type { Card } from '../../cards/card.ts';
import { CardFace } from './drawings/CardFace.tsx';

export interface Words {
  readonly title: string;
  readonly detail: string;
}

interface Props extends Words {
  /** A card to show large, or some other `picture`. Without either, the words are centred. */
  readonly card?: Card | undefined;
  readonly picture?: ComponentChildren;
  /** Marks that same place for the board, and says whether it is holding a card up there. */
  readonly stand?: RefCallback<HTMLElement>;
  readonly standing?: boolean;
  /** The title is a figure, and very large. */
  readonly leading?: boolean | undefined;
  /** The words change at every card, and must not jump about as they do. */
  readonly steady?: boolean;
  /** One short line at the foot. */
  readonly children?: ComponentChildren;
}

/** A line or two on the felt. */
export function Prompt(props: Props): JSX.Element {
  const { title, detail, card, picture, stand, standing, leading, steady, children } = props;
  const look = card || picture || standing ? 'with-card' : '';
  const size = leading ? 'leading' : title.length + detail.length > 90 ? 'many' : '';
  return (
    <div class={`prompt ${look}`}>
      <div class="large-card" ref={stand}>
        {picture ?? (card && <CardFace card={card} />)}
      </div>
      <div key={`words ${look}`} class={`words ${size} ${steady ? 'steady' : ''}`}>
        <h2>{title}</h2>
        <p class="muted">{detail}</p>
      </div>
      <div key={look} class="progress-line">
        {children}
      </div>
    </div>
  );
}
