import { ArrowLeft, ArrowRight, Maximize, NotebookText, Printer, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../../../web/page/language.ts';
import { type Setting, setting } from '../../../../web/page/settings.ts';
import { useKeys } from '../../../../web/platform/host.ts';
import { STEPS, stepOf } from '../../plan.ts';
import { currentSlide } from './address.ts';
import { back, forward } from './clicker.ts';

export const notesShown: Setting<boolean> = setting('lessonNotes', [true, false]);

function toggleNotes(): void {
  notesShown.value = !notesShown.value;
}

function toggleFullScreen(): void {
  // A browser may refuse, and the lesson goes on in its window.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

const named = (name: string) => ({ 'aria-label': name, title: name });

export function Bar(): JSX.Element {
  const { lesson } = text.value;
  const present = stepOf(currentSlide());
  useKeys({ n: toggleNotes, f: document.fullscreenEnabled ? toggleFullScreen : undefined });
  return (
    <div class="projection-bar">
      <div class="row projection-tools">
        <a class="button quiet icon" href="#/" {...named(lesson.leave)}>
          <X aria-hidden="true" />
        </a>
        <a class="button quiet icon" href="#/lesson/worksheet" {...named(lesson.sheets.title)}>
          <Printer aria-hidden="true" />
        </a>
        <button
          type="button"
          class="button quiet icon"
          aria-pressed={notesShown.value}
          onClick={toggleNotes}
          {...named(lesson.showNotes)}
        >
          <NotebookText aria-hidden="true" />
        </button>
        {document.fullscreenEnabled && (
          <button type="button" class="button quiet icon" onClick={toggleFullScreen} {...named(lesson.fullScreen)}>
            <Maximize aria-hidden="true" />
          </button>
        )}
      </div>
      <nav aria-label={lesson.title}>
        {STEPS.map((step, i) => (
          <a key={step.name} href={`#/lesson/${step.slides[0]}`} aria-current={step === present ? 'step' : undefined}>
            <b>{i + 1}</b> <span>{lesson.steps[step.name]}</span>
          </a>
        ))}
      </nav>
      <div class="row projection-turn">
        <button type="button" class="button icon" onClick={back} {...named(lesson.back)}>
          <ArrowLeft aria-hidden="true" />
        </button>
        <button type="button" class="button primary icon" onClick={forward} {...named(lesson.next)}>
          <ArrowRight aria-hidden="true" />
        </button>
      </div>
    </div>
  );
}
