import './playroom.css';
import { LockKeyhole } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Outcome } from '../../../games/game.ts';
import { closeDialog, openDialog } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { useKeys } from '../../platform/host.ts';
import { randomWord } from '../../platform/random.ts';
import { Dialog } from '../../ui/Dialog.tsx';

export const PARENTS_PAGE = '#/learn?parent';
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Three different digits, so that pressing one key over and over opens nothing. */
function drawCode(): number[] {
  const left = [...DIGITS];
  return [0, 1, 2].flatMap(() => left.splice(randomWord() % left.length, 1));
}

/** The way out has to be read, and one wrong press shuts it. */
function Gate() {
  const { learn } = text.value;
  const [code] = useState(drawCode);
  const [pressed, setPressed] = useState(0);
  function press(digit: number) {
    if (digit !== code[pressed]) closeDialog();
    else if (pressed + 1 < code.length) setPressed(pressed + 1);
    else location.replace(PARENTS_PAGE);
  }
  return (
    <Dialog title={learn.grownUps}>
      <p class="gate-code">
        {learn.gate} <strong>{code.map(learn.number).join(', ')}</strong>
      </p>
      <div class="gate-keys">
        {DIGITS.map((digit) => (
          <button
            key={digit}
            type="button"
            class={`button ${code.slice(0, pressed).includes(digit) ? 'primary' : ''}`}
            onClick={() => press(digit)}
          >
            {digit}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface Props {
  readonly class: string;
  readonly outcome?: Outcome;
  /** The small print for whoever is watching. */
  readonly note?: string | undefined;
  readonly children: ComponentChildren;
}

/** A screen that is handed to a child. Nothing on it mutes, leads away or opens a menu of the browser's. */
export function Playroom({ class: look, outcome, note, children }: Props): JSX.Element {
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
      onContextMenu={(event) => event.preventDefault()}
    >
      <h1 class="spoken">{shell.learn}</h1>
      {children}
      {note && <p class="small-print">{note}</p>}
      <button type="button" class="grown-ups" aria-haspopup="dialog" onClick={() => openDialog(<Gate />)}>
        <LockKeyhole aria-hidden="true" />
        <span>{learn.grownUps}</span>
      </button>
    </main>
  );
}
