import { Crown, Eye, Lightbulb, type LucideIcon, PencilLine, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Controller } from '../../../session/controller/controller.ts';
import type { Guard } from '../../../session/controller/guard.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { useGuarded } from '../../table/Controls.tsx';

/** What a tap on an hour does. */
export type Tool = 'crown' | 'look' | 'pencil';

const ICONS: Readonly<Record<Tool, LucideIcon>> = { crown: Crown, look: Eye, pencil: PencilLine };

interface Props {
  readonly controller: Controller;
  /** Up when they have just taken the place of an ending's buttons. */
  readonly guard: Guard;
  readonly tool: Tool;
  use(tool: Tool): void;
  hint(): void;
}

/** The controls while the puzzle is unsolved. */
export function Tools({ controller, guard, tool, use, hint }: Props): JSX.Element {
  const { shell, kingmaker: say } = useHost().text.value;
  // A double tap must not spend a second hint.
  const hinting = useGuarded({ label: shell.hint, meaning: String(controller.view.notes.hints), press: hint });
  const undo = () => controller.undo();
  const toggle = (other: Tool) => () => use(tool === other ? 'crown' : other);
  const guarded = (press: (() => void) | undefined, waiting = false) => ({
    'aria-disabled': waiting || guard.waiting,
    onClick: () => guard.admits() && press?.(),
  });
  useKeys({
    h: hinting.press,
    l: toggle('look'),
    x: toggle('pencil'),
    z: undo,
    u: undo,
    y: () => controller.redo(),
    n: () => controller.newDeal(),
    r: () => controller.replay(),
  });
  return (
    <div class="controls">
      {controller.canUndo ? (
        <button type="button" class="button tool" {...guarded(undo)}>
          <Undo2 aria-hidden="true" />
          <span>{shell.undo}</span>
        </button>
      ) : (
        <span class="no-tool" />
      )}
      <fieldset class="tap-tools" aria-label={say.toolsName}>
        {(Object.entries(ICONS) as [Tool, LucideIcon][]).map(([name, Icon]) => (
          <button
            key={name}
            type="button"
            class="button tool"
            aria-pressed={tool === name}
            {...guarded(() => use(name))}
          >
            <Icon aria-hidden="true" />
            <span>{say.tools[name]}</span>
          </button>
        ))}
      </fieldset>
      <button type="button" class="button tool" {...guarded(hinting.press, hinting.waiting)}>
        <Lightbulb aria-hidden="true" />
        <span>{shell.hint}</span>
      </button>
    </div>
  );
}
