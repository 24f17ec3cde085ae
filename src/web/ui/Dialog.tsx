import { useHost } from '../platform/host.ts';
import './dialog.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

/** The game waits underneath for as long as this is open. */
export function Dialog({
  title,
  class: look = '',
  roomy,
  children,
}: {
  readonly title: string;
  readonly class?: string;
  /** As wide as a page, where the screen allows. */
  readonly roomy?: true;
  readonly children: ComponentChildren;
}): JSX.Element {
  const host = useHost();
  const closeDialog = () => (host.dialog.value = undefined);
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A press that began inside, as in selecting text, ends in a click on the dialog itself if it is let go outside.
  const beganInside = useRef(false);
  const isOnBackdrop = (event: Event) => event.target === dialog.current;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      // Closing, unlike removing, gives the focus back to whatever had it.
      element?.close();
      host.keyboard.returnSpace();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to close it.
    <dialog
      ref={dialog}
      class={`paper ${roomy ? 'roomy' : ''} ${look}`}
      aria-labelledby={heading}
      onCancel={closeDialog}
      onPointerDown={(event) => (beganInside.current = !isOnBackdrop(event))}
      onClick={(event) => isOnBackdrop(event) && !beganInside.current && closeDialog()}
    >
      <div class="dialog-top">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet icon" aria-label={host.text.value.shell.close} onClick={closeDialog}>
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
