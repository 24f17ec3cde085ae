import { peek } from '../../../catalogue/peek.ts';
import { useHost } from '../../platform/host.ts';
import { clockKeys } from '../../table/hours.ts';
import type { GameProps, Presentation } from '../../table/presentation.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Help } from './Help.tsx';
import { Peek } from './Peek.tsx';
import { DIFFICULTY, drawPuzzle, PARS, TAUGHT } from './puzzles.ts';

function Difficulty({ controller }: GameProps) {
  const { text, settings } = useHost();
  const [difficulty, taught] = [settings(DIFFICULTY), settings(TAUGHT)];
  const chosen = {
    // The lesson has no difficulty, so that any can be chosen to leave it.
    get value() {
      return taught.value ? difficulty.value : 0;
    },
    set value(par) {
      difficulty.value = par;
      taught.value = true;
      controller.newDeal();
    },
  };
  return (
    <div class="pars">
      <Choices<number> legend={text.value.peek.difficulty} choices={PARS} chosen={chosen} label={String} />
    </div>
  );
}

export const presentation: Presentation = {
  game: peek,
  topic: import.meta.glob('../../../text/*/peek.ts'),
  keys: (text) => [[['Esc'], text.help.keys.putDown], [['H'], text.shell.hint], ...clockKeys(text)],
  Game: Peek,
  Help,
  Choices: Difficulty,
  draw: drawPuzzle,
};
