import type { JSX } from 'preact';
import { useHost } from '../../../web/platform/host.ts';
import type { GameProps } from '../../../web/table/presentation.ts';
import { GRADES } from '../grades.ts';
import { findPuzzle } from './puzzles.ts';

/** A new puzzle of any grade. */
export function Grades({ controller }: Pick<GameProps, 'controller'>): JSX.Element {
  const { text, dialog } = useHost();
  const say = text.value.kingmaker;
  async function pick(grade: number) {
    const { id } = controller.round;
    dialog.value = undefined;
    const setup = await findPuzzle('grade', grade);
    if (controller.round.id === id) controller.start(setup);
  }
  return (
    <fieldset class="grades">
      <legend>{say.pickGrade}</legend>
      {GRADES.map((_, i) => (
        <button key={i} type="button" class="button" aria-label={say.anotherOf(i + 1)} onClick={() => pick(i + 1)}>
          {i + 1}
        </button>
      ))}
    </fieldset>
  );
}
