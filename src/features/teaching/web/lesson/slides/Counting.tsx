import { Redo2, Undo2, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { host, openDialog } from '../../../../../web/page/host.ts';
import { text } from '../../../../../web/page/language.ts';
import { useKeys } from '../../../../../web/platform/host.ts';
import { ClassList } from '../../class/ClassList.tsx';
import type { List } from '../../class/lists.ts';
import { current, pool } from '../../class/store.ts';

interface Props<Value> {
  readonly list: List<Value>;
  total(): string;
  describe(value: Value): string;
  readonly children?: ComponentChildren;
}

/** The lines above a dot plot that is being filled: its total, its tools, and what was last undone. */
export function Counting<Value>({ list, total, describe, children }: Props<Value>): JSX.Element {
  const { lesson } = text.value;
  const others = pool.value.length - 1;
  const name = current.value.name.value + (others ? ` + ${others}` : '');
  const whatWent = () => list.undone.value && lesson.undone(describe(list.undone.value.value));

  function undo(): void {
    if (list.values.value.length === 0) return;
    list.undo();
    host.announce(whatWent(), total());
  }

  function redo(): void {
    const item = list.undone.value;
    if (!item) return;
    list.redo();
    host.announce(`${describe(item.value)}.`, total());
  }

  useKeys({ backspace: undo, z: undo, u: undo, y: redo });
  return (
    <div class="row counting">
      <p class="slide-point">{total()}</p>
      <button type="button" class="button" aria-disabled={list.values.value.length === 0} onClick={undo}>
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
      {list.undone.value && (
        <div class="row counting-undone">
          <p>{whatWent()}</p>
          <button type="button" class="button" onClick={redo}>
            <Redo2 aria-hidden="true" />
            {lesson.redo}
          </button>
        </div>
      )}
    </div>
  );
}
