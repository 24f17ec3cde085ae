import './stage.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../games/game.ts';
import { announce } from '../page/announcer.ts';
import { useKeys } from '../page/keys.ts';
import { text } from '../page/language.ts';

interface Props {
  readonly outcome: Outcome;
  readonly board: ComponentChildren;
  /** The whole table in sentences, for a player who asks to hear it. */
  describe(): readonly string[];
  /** The panel: usually a `Prompt`, `Controls` and a `DealBar`. */
  readonly children: ComponentChildren;
  readonly class?: string;
}

/** A game's screen: the board with its panel below, or beside it in landscape. It never scrolls. */
export function Stage({ outcome, board, describe, children, class: look = '' }: Props): JSX.Element {
  const read = () => announce(...describe());
  useKeys({ s: read });
  const main = useRef<HTMLElement>(null);
  const hadFocus = !main.current || main.current.contains(document.activeElement);
  // On arrival, or when the focused control goes away, the keyboard stays with the game.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) main.current?.focus();
  });
  return (
    <main ref={main} tabIndex={-1} class={`stage ${look}`} data-outcome={outcome}>
      <div class="panel paper">
        {children}
        <button type="button" class="button read-table" onClick={read}>
          {text.value.shell.readTable}
        </button>
      </div>
      <div class="stage-board">{board}</div>
    </main>
  );
}
