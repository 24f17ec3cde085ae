import { useHost, useKeys } from '../platform/host.ts';
import './stage.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../games/game.ts';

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
export function Tabletop({ outcome, board, describe, children, class: look = '' }: Props): JSX.Element {
  const { text, announce } = useHost();
  const read = () => announce(...describe());
  useKeys({ s: read });
  const main = useRef<HTMLElement>(null);
  const focused = () => (main.current?.getRootNode() as Document | undefined)?.activeElement ?? null;
  // In somebody else's page, a table that arrives must not take the keyboard.
  const hadFocus = main.current ? main.current.contains(focused()) : undefined;
  // On arrival, or when the focused control goes away, the keyboard stays with the game.
  useLayoutEffect(() => {
    const wanted = hadFocus ?? main.current?.getRootNode() === document;
    if (wanted && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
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
