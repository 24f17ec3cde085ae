import './playroom.css';
import { LockKeyhole } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../../engine/rules.ts';
import { openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { useKeys } from '../../../web/platform/host.ts';
import { Gate } from './Gate.tsx';
import { goTo, PARENTS_PAGE } from './staying.ts';

interface Props {
  readonly class: string;
  readonly outcome?: Outcome;
  /** Which set of colours it has. */
  readonly scenery?: number;
  /** The small print for whoever is watching. */
  readonly note?: string | undefined;
  readonly children: ComponentChildren;
}

const askForGrownUp = () => openDialog(<Gate onPass={() => goTo(PARENTS_PAGE)} />);

/** A screen that is handed to a child. Nothing on it mutes, leads away or opens a menu of the browser's. */
export function Playroom({ class: look, outcome, scenery, note, children }: Props): JSX.Element {
  const { learn, shell } = text.value;
  const room = useRef<HTMLElement>(null);
  useKeys({ m: () => {} });
  useLayoutEffect(() => {
    document.title = shell.pageTitle(shell.learn);
    if (document.activeElement === document.body) room.current?.focus({ preventScroll: true });
  });
  return (
    <main
      ref={room}
      tabIndex={-1}
      class={`playroom ${look}`}
      data-outcome={outcome}
      data-scenery={scenery}
      onContextMenu={(event) => event.preventDefault()}
    >
      <h1 class="spoken">{shell.learn}</h1>
      {children}
      {note && <p class="small-print">{note}</p>}
      <button type="button" class="grown-ups" aria-haspopup="dialog" onClick={askForGrownUp}>
        <LockKeyhole aria-hidden="true" />
        <span>{learn.grownUps}</span>
      </button>
    </main>
  );
}
