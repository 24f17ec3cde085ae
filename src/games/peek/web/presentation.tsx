import { useHost } from '../../../web/platform/host.ts';
import type { GameProps, Presentation } from '../../../web/table/presentation.ts';
import { Choices } from '../../../web/ui/Choices.tsx';
import { peek } from '../index.ts';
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
  Game: Peek,
  Help,
  Choices: Difficulty,
  draw: drawPuzzle,
};
