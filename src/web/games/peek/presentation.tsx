import { text } from '../../page/language.ts';
import type { GameProps, Presentation } from '../../table/presentation.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Help } from './Help.tsx';
import { Peek } from './Peek.tsx';
import { difficulty, drawPuzzle, PARS, taught } from './puzzles.ts';

function Difficulty({ seat }: GameProps) {
  const chosen = {
    // The lesson has no difficulty, so that any can be chosen to leave it.
    get value() {
      return taught.value ? difficulty.value : 0;
    },
    set value(par) {
      difficulty.value = par;
      taught.value = true;
      seat.newDeal();
    },
  };
  return (
    <div class="pars">
      <Choices<number> legend={text.value.peek.difficulty} choices={PARS} chosen={chosen} label={String} />
    </div>
  );
}

export const presentation: Presentation = { Game: Peek, Help, Choices: Difficulty, draw: drawPuzzle };
