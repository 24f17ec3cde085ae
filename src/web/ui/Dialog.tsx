import './dialog.css';
import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { openDialogs } from '../page/attention.ts';
import { text } from '../page/language.ts';

const shown = signal<JSX.Element>();

/** Shows an element that renders a `Dialog`, in place of any other. */
export function openDialog(dialog: JSX.Element): void {
  shown.value = dialog;
}

export function closeDialog(): void {
  shown.value = undefined;
}

export function DialogHost(): JSX.Element | null {
  return shown.value ?? null;
}

/** The game waits underneath for as long as this is open. */
export function Dialog({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      // Closing, unlike removing, gives the focus back to whatever had it.
      element?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to close it.
    <dialog
      ref={dialog}
      class="paper"
      aria-labelledby={heading}
      onCancel={closeDialog}
      onClick={(event) => event.target === dialog.current && closeDialog()}
    >
      <div class="dialog-top">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet icon" aria-label={text.value.shell.close} onClick={closeDialog}>
          <X aria-hidden="true" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
