import { Undo2, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { openDialog } from '../../../page/host.ts';
import { text } from '../../../page/language.ts';
import { useKeys } from '../../../platform/host.ts';
import { ClassList } from '../classes/ClassList.tsx';
import { current, partners } from '../classes/store.ts';

interface Props {
  readonly total: string;
  /** Absent when there is nothing to take back. */
  readonly undo: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

/** The line above a dot plot that is being filled: its total, and its tools. */
export function Counting({ total, undo, children }: Props): JSX.Element {
  const { lesson } = text.value;
  const name = current.value.name + (partners.value.length ? ` + ${partners.value.length}` : '');
  useKeys({ backspace: undo, z: undo, u: undo });
  return (
    <div class="row counting">
      <p class="slide-point">{total}</p>
      <button type="button" class="button" aria-disabled={!undo} onClick={undo}>
        <Undo2 aria-hidden="true" />
        <span class="counting-word">{lesson.undo}</span>
      </button>
      {children}
      <button
        type="button"
        class="button"
        aria-haspopup="dialog"
        aria-label={`${lesson.classes.title}: ${name}`}
        onClick={() => openDialog(<ClassList />)}
      >
        <Users aria-hidden="true" />
        <span class="class-name">{name}</span>
      </button>
    </div>
  );
}
