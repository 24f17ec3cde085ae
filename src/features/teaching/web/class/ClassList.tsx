import './class-list.css';
import { Download, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SchoolClass } from '../../../../records/classes.ts';
import { revise } from '../../../../records/documents.ts';
import { downloadCsv } from '../../../../records/web/csv.ts';
import { text } from '../../../../web/page/language.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { rowsOf, scoresIn } from '../../tally.ts';
import { addClass, changeClass, chooseClass, classes, current, currentId, removeClass, summaryOf } from './store.ts';

function setPooled(id: string, isPooled: boolean): void {
  changeClass(({ pooledWith }) => {
    const others = pooledWith.value.filter((other) => other !== id);
    return { pooledWith: revise(pooledWith, isPooled ? [...others, id] : others) };
  });
}

function rename(input: HTMLInputElement): void {
  const name = input.value.trim();
  if (name) changeClass((before) => ({ name: revise(before.name, name) }));
}

function startClass(): void {
  // The class on show is kept, even if it has nothing in it yet.
  if (!currentId.value) addClass();
  addClass();
}

function OtherClass({ id, other }: { readonly id: string; readonly other: SchoolClass }): JSX.Element {
  const say = text.value.lesson.classes;
  const [isDoomed, setDoomed] = useState(false);
  return (
    <li class="row">
      <button type="button" class="button" onClick={() => chooseClass(id)}>
        <span class="class-name">{other.name.value}</span>
      </button>
      {isDoomed ? (
        // Keep takes the place of the button that was pressed, so that a double tap deletes nothing.
        <>
          <span />
          <button type="button" class="button problem" onClick={() => removeClass(id)}>
            {say.removeForGood}
          </button>
        </>
      ) : (
        <>
          <span class="muted">{summaryOf(scoresIn([other]))}</span>
          <label class="check">
            <input
              type="checkbox"
              aria-label={`${say.pool}: ${other.name.value}`}
              checked={current.value.pooledWith.value.includes(id)}
              onChange={(event) => setPooled(id, event.currentTarget.checked)}
            />
            {say.pool}
          </label>
        </>
      )}
      <button
        type="button"
        class="button"
        aria-label={isDoomed ? undefined : say.remove(other.name.value)}
        onClick={() => setDoomed(!isDoomed)}
      >
        {isDoomed ? say.keep : <Trash2 aria-hidden="true" />}
      </button>
    </li>
  );
}

export function ClassList(): JSX.Element {
  const { lesson, odds } = text.value;
  const say = lesson.classes;
  const others = [...classes.value].filter(([id]) => id !== currentId.value);
  const all = classes.value.size ? [...classes.value.values()] : [current.value];
  const [draft, setDraft] = useState<string>();
  return (
    <Dialog title={say.title}>
      <div class="class-list">
        <label>
          {say.present}
          <input
            type="text"
            maxLength={40}
            autocomplete="off"
            value={draft ?? current.value.name.value}
            onInput={({ currentTarget }) => {
              setDraft(currentTarget.value);
              rename(currentTarget);
            }}
            onBlur={() => setDraft(undefined)}
          />
        </label>
        {others.length > 0 && (
          <>
            <p>{say.others}</p>
            <ul>
              {others.map(([id, other]) => (
                <OtherClass key={id} id={id} other={other} />
              ))}
            </ul>
          </>
        )}
        <div class="row">
          <button type="button" class="button" data-once onClick={startClass}>
            <Plus aria-hidden="true" />
            {say.add}
          </button>
          <button type="button" class="button" onClick={() => downloadCsv('classes', rowsOf(all))}>
            <Download aria-hidden="true" />
            {odds.download}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
