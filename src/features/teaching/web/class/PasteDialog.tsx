import './paste.css';
import { Eraser, FileUp } from 'lucide-preact';
import type { JSX, TargetedClipboardEvent, TargetedEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SCORES, type Scores, WIN } from '../../../../records/classes.ts';
import { closeDialog, host } from '../../../../web/page/host.ts';
import { text } from '../../../../web/page/language.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { LONGEST_SHEET, MOST_GAMES } from '../../sheet/reading.ts';
import { readResult } from '../../verdict.ts';
import { attempt } from '../attempt.ts';
import { Toggles } from '../Toggles.tsx';
import { entries } from './lists.ts';
import {
  chooseKind,
  chosenKind,
  clearPaste,
  layout,
  openFile,
  pasted,
  reading,
  refusal,
  setPasted,
  sheet,
  typedResult,
} from './pasting.ts';
import { SheetGrid } from './SheetGrid.tsx';
import { LeftOut, ScaleChoice, SheetQuestions } from './SheetQuestions.tsx';
import { summaryOf } from './store.ts';

/** A browser takes seconds to lay out much more than this in a text area. */
const LONGEST_EDITED = 50_000;

function readTypedResult(): { readonly value?: Scores; readonly problem?: string } {
  const typed = typedResult.value;
  if (!typed.wins || !typed.games) return {};
  return attempt(() => {
    const { wins, games } = readResult(typed, MOST_GAMES);
    return { hours: SCORES.map((hours) => (hours === WIN ? wins : 0)), lost: games - wins };
  });
}

/** What Add to the tally would add, if anything. */
function scoresToAdd(): Scores | undefined {
  if (chosenKind.value === 'wins') return readTypedResult().value;
  return reading.value.obstacle ? undefined : reading.value.scores;
}

function add(event: SubmitEvent): void {
  event.preventDefault();
  const scores = scoresToAdd();
  if (!scores) return;
  entries.add(scores);
  clearPaste();
  closeDialog();
  host.announce(summaryOf(scores));
}

function ResultFields(): JSX.Element {
  return (
    <div class="row">
      {(['wins', 'games'] as const).map((name) => (
        <label key={name}>
          {text.value.odds.labels[name]}
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            maxLength={20}
            value={typedResult.value[name]}
            onInput={(event) => (typedResult.value = { ...typedResult.value, [name]: event.currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}

function takeLongPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
  const added = event.clipboardData?.getData('text/plain') ?? '';
  if (added.length <= LONGEST_EDITED) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  setPasted(value.slice(0, selectionStart) + added + value.slice(selectionEnd));
}

function takeFile({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
  const file = input.files?.[0];
  // Otherwise choosing the same file again would do nothing.
  input.value = '';
  if (file) openFile(file);
}

function SheetText(): JSX.Element {
  const say = text.value.lesson.paste;
  const picker = useRef<HTMLInputElement>(null);
  const isLong = pasted.value.length > LONGEST_EDITED;
  return (
    <div class="paste-text">
      <label>
        <span class="paste-hint">{say.hints[layout.value.kind ?? 'games']}</span>
        <textarea
          rows={3}
          wrap="off"
          spellcheck={false}
          autofocus
          placeholder={isLong ? say.long(sheet.value.rows.length) : say.example}
          value={isLong ? '' : pasted.value}
          onInput={(event) => setPasted(event.currentTarget.value)}
          onPaste={takeLongPaste}
        />
      </label>
      <div class="row">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <FileUp aria-hidden="true" />
          {say.openFile}
        </button>
        {pasted.value && (
          <button type="button" class="button" onClick={clearPaste}>
            <Eraser aria-hidden="true" />
            {say.clear}
          </button>
        )}
      </div>
      <input ref={picker} type="file" accept=".csv,.tsv,.txt,text/*" hidden onChange={takeFile} />
      {pasted.value && layout.value.kind === 'totals' && <ScaleChoice />}
    </div>
  );
}

export function PasteDialog(): JSX.Element {
  const say = text.value.lesson.paste;
  const submit = useRef<HTMLButtonElement>(null);
  const isSheet = chosenKind.value !== 'wins';
  const hasSheet = isSheet && pasted.value.trim() !== '';
  const scores = scoresToAdd();
  const refusals = { tooLong: say.tooLong(LONGEST_SHEET / 1e6), notText: say.notText };
  const problem = isSheet ? refusal.value && refusals[refusal.value] : readTypedResult().problem;
  useLayoutEffect(() => {
    // The buttons of an answered question take the focus away with them.
    if (document.activeElement === document.body) submit.current?.focus({ preventScroll: true });
  });
  return (
    <Dialog title={say.title} class="paste-dialog" roomy>
      <form class={`paste ${hasSheet ? 'with-grid' : ''}`} onSubmit={add}>
        <Toggles
          legend={say.kind}
          labels={say.kinds}
          chosen={isSheet ? layout.value.kind : 'wins'}
          choose={(kind) => chooseKind(kind)}
        />
        {isSheet ? <SheetText /> : <ResultFields />}
        {hasSheet && <SheetGrid />}
        {hasSheet && <LeftOut />}
        <div class="paste-end">
          <div class="paste-reading" aria-live="polite">
            {problem && <p class="problem">{problem}</p>}
            {hasSheet && <SheetQuestions />}
          </div>
          <div class="row paste-result">
            <p aria-live="polite">{scores && summaryOf(scores)}</p>
            <button ref={submit} type="submit" class={`button ${scores ? 'primary' : ''}`} aria-disabled={!scores}>
              {say.add}
            </button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
