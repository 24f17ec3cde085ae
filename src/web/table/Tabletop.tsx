import './stage.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Outcome } from '../../engine/rules.ts';
import { useHost, useKeys } from '../platform/host.ts';
import { useBox } from './box.ts';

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
  const { ownsPage, text, announce } = useHost();
  const read = () => announce(...describe());
  useKeys({ s: read });
  const box = useBox();
  const focused = () => (box.element?.getRootNode() as Document | undefined)?.activeElement ?? null;
  // In somebody else's page, a table that arrives must not take the keyboard.
  const hadFocus = box.element ? box.element.contains(focused()) : undefined;
  // On arrival, or when the focused control goes away, the keyboard stays with the game.
  useLayoutEffect(() => {
    const wanted = hadFocus ?? ownsPage;
    if (wanted && document.activeElement === document.body) box.element?.focus({ preventScroll: true });
  });
  const Part = (ownsPage ? 'main' : 'div') as 'main';
  return (
    <Part ref={box.ref} tabIndex={-1} class={`stage ${box.shape} ${look}`} data-outcome={outcome}>
      <div class="panel">
        {children}
        <button type="button" class="button read-table" onClick={read}>
          {text.value.shell.readTable}
        </button>
      </div>
      <div class="stage-board">{board}</div>
    </Part>
  );
}
