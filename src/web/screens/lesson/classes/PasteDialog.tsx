import './dialogs.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { closeDialog, host } from '../../../page/host.ts';
import { text } from '../../../page/language.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { readResult } from '../../odds/class/verdict.ts';
import { attempt } from '../../odds/controls/attempt.ts';
import { Toggles } from '../../odds/controls/Toggles.tsx';
import { SCORES, type Scores, WIN } from './class.ts';
import { MOST_PASTED, type PasteKind, type PasteProblem, readPaste } from './paste.ts';
import { changeClass, summaryOf } from './store.ts';

const MOST_NAMED = 5;
const BLANK = { pasted: '', wins: '', games: '' };

// These outlive the dialog, so that closing it by accident loses nothing.
const kind = signal<PasteKind | 'wins'>('games');
const typed = signal(BLANK);

const short = (cell: string) => (cell.length > 24 ? `${cell.slice(0, 24)}…` : cell);

function explain(problem: PasteProblem): string {
  const say = text.value.lesson.paste;
  if ('line' in problem) return say.badCell[problem.kind](problem.line, short(problem.text));
  return problem.kind === 'too-many' ? say.tooMany(MOST_PASTED) : say.refused[problem.kind];
}

/** What would be added, or why nothing can be. */
function read(): { scores?: Scores; skipped?: readonly string[]; problems?: readonly string[] } {
  const { pasted, wins, games } = typed.value;
  if (kind.value === 'wins') {
    if (!wins || !games) return {};
    const { value, problem = '' } = attempt(() => readResult({ wins, games }));
    if (!value) return { problems: [problem] };
    return {
      scores: { hours: SCORES.map((hours) => (hours === WIN ? value.wins : 0)), lost: value.games - value.wins },
    };
  }
  if (!pasted.trim()) return {};
  const paste = readPaste(pasted, kind.value);
  if ('scores' in paste) return paste;
  const more = paste.problems.length - MOST_NAMED;
  const named = paste.problems.slice(0, MOST_NAMED).map(explain);
  return { problems: more > 0 ? [...named, text.value.lesson.paste.more(more)] : named };
}

function add(event: SubmitEvent): void {
  event.preventDefault();
  const { scores } = read();
  if (!scores) return;
  changeClass(({ entries }) => ({ entries: [...entries, scores] }));
  typed.value = BLANK;
  closeDialog();
  host.announce(summaryOf(scores));
}

const bound = (name: keyof typeof BLANK) => ({
  value: typed.value[name],
  onInput({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
    typed.value = { ...typed.value, [name]: currentTarget.value };
  },
});

export function PasteDialog(): JSX.Element {
  const { lesson, odds } = text.value;
  const say = lesson.paste;
  const { scores, skipped = [], problems = [] } = read();
  return (
    <Dialog title={say.title}>
      <form class="paste" onSubmit={add}>
        <Toggles legend={say.kind} labels={say.kinds} chosen={kind.value} choose={(choice) => (kind.value = choice)} />
        {kind.value === 'wins' ? (
          <div class="row">
            {(['wins', 'games'] as const).map((name) => (
              <label key={name}>
                {odds.labels[name]}
                <input type="text" inputMode="numeric" autocomplete="off" maxLength={20} {...bound(name)} />
              </label>
            ))}
          </div>
        ) : (
          <label>
            {say.hints[kind.value]}
            <textarea rows={5} spellcheck={false} autofocus {...bound('pasted')} />
          </label>
        )}
        <div class="paste-reading" aria-live="polite">
          {problems.map((problem, i) => (
            <p key={i} class="problem">
              {problem}
            </p>
          ))}
          {scores && <p class="slide-point">{summaryOf(scores)}</p>}
          {skipped.length > 0 && <p class="muted">{say.skipped(skipped.slice(0, 2 * MOST_NAMED).map(short))}</p>}
        </div>
        <button type="submit" class={`button ${scores ? 'primary' : ''}`} aria-disabled={!scores}>
          {say.add}
        </button>
      </form>
    </Dialog>
  );
}
