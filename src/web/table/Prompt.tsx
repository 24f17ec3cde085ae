import './prompt.css';
import type { ComponentChildren, JSX, RefCallback } from 'preact';
import type { Card } from '../../cards/card.ts';
import type { Words } from '../../presenter/scene.ts';
import { CardFace } from './drawings/CardFace.tsx';

/** Lets a press on the words switch them to another form, and back. */
export interface WordsToggle {
  readonly label: string;
  readonly on: boolean;
  press(): void;
}

interface Props extends Words {
  /** A card to show large, or some other `picture`. Without either, the words are centred. */
  readonly card?: Card | undefined;
  readonly picture?: ComponentChildren;
  /** Marks that same place for the board, and says whether it is holding a card up there. */
  readonly holder?: RefCallback<HTMLElement>;
  readonly holding?: boolean;
  /** The title is a figure, and very large. */
  readonly leading?: boolean | undefined;
  /** The words change at every card, and must not jump about as they do. */
  readonly steady?: boolean;
  readonly toggle?: WordsToggle | undefined;
  /** One short line at the foot. */
  readonly children?: ComponentChildren;
}

/** A line or two on the felt. */
export function Prompt(props: Props): JSX.Element {
  const { title, detail, card, picture, holder, holding, leading, steady, toggle, children } = props;
  const look = card || picture || holding ? 'with-card' : '';
  const size = leading ? 'leading' : title.length + detail.length > 90 ? 'many' : '';
  return (
    <div class={`prompt ${look}`}>
      <div class="large-card" ref={holder}>
        {picture ?? (card && <CardFace card={card} />)}
      </div>
      <div key={`words ${look}`} class={`words ${size} ${steady ? 'steady' : ''} ${toggle ? 'pressable' : ''}`}>
        <h2>{title}</h2>
        <p class="muted">{detail}</p>
        {toggle && <button type="button" aria-label={toggle.label} aria-pressed={toggle.on} onClick={toggle.press} />}
      </div>
      <div key={look} class="progress-line">
        {children}
      </div>
    </div>
  );
}
