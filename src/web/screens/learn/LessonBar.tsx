import { Play, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog, openDialog } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { Dialog } from '../../ui/Dialog.tsx';

/** The big picture leads back to the game, and the way out has to be read. */
function StopDialog() {
  const { learn, shell } = text.value;
  return (
    <Dialog title={shell.learn}>
      <button type="button" class="button primary learn-start" onClick={closeDialog}>
        <Play aria-hidden="true" />
        {learn.keepPlaying}
      </button>
      <a class="learn-link" href="#/learn">
        {learn.stop}
      </a>
    </Dialog>
  );
}

/** Stands in for the header's links, any of which would end a lesson at one stray press. */
export function LessonBar({ arranged }: { readonly arranged: boolean }): JSX.Element {
  const { learn, shell } = text.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    document.title = shell.pageTitle(shell.learn);
  }, [shell]);
  return (
    <div class="lesson-bar">
      <button
        type="button"
        class="button quiet icon"
        aria-label={learn.stop}
        aria-haspopup="dialog"
        onClick={() => openDialog(<StopDialog />)}
      >
        <X aria-hidden="true" />
      </button>
      <h1 class="spoken" tabIndex={-1} ref={heading}>
        {shell.learn}
      </h1>
      {arranged && <p>{learn.arranged}</p>}
    </div>
  );
}
