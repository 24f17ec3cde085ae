import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { closeDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { randomWord } from '../../../web/platform/random.ts';
import { Dialog } from '../../../web/ui/Dialog.tsx';

const DIGITS = [...'1234567890'];

/** Such as 40 × 7. The answer has three different digits, so pressing one key over and over opens nothing. */
function drawQuestion(): { readonly question: string; readonly answer: string } {
  for (;;) {
    const [tens, times] = [10 * (3 + (randomWord() % 7)), 4 + (randomWord() % 6)];
    const answer = String(tens * times);
    if (new Set(answer).size === 3) return { question: `${tens} × ${times}`, answer };
  }
}

/** Asks for a multiplication, which is beyond a young child in any language. One wrong press shuts it. */
export function Gate({ onPass }: { onPass(): void }): JSX.Element {
  const { learn } = text.value;
  const [{ question, answer }] = useState(drawQuestion);
  const [typed, setTyped] = useState('');

  function press(digit: string) {
    if (!answer.startsWith(typed + digit)) closeDialog();
    else if (typed + digit === answer) onPass();
    else setTyped(typed + digit);
  }

  useLayoutEffect(() => {
    const onKey = ({ key, repeat }: KeyboardEvent) => DIGITS.includes(key) && !repeat && press(key);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <Dialog title={learn.grownUps}>
      <p class="gate-question">
        {learn.gate}{' '}
        <strong>
          {question} = {typed || '?'}
        </strong>
      </p>
      <div class="gate-keys">
        {DIGITS.map((digit) => (
          <button key={digit} type="button" class="button" onClick={() => press(digit)}>
            {digit}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
