import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { closeDialog } from '../../page/host.ts';
import { text } from '../../page/language.ts';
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
export function Gate(): JSX.Element {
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
