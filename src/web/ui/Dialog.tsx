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
  const tapped = useRef(false);
  // The second half of the double tap that opened it would close it again, or press whatever came to lie there.
  function screenTap(event: MouseEvent) {
    tapped.current ||= event.detail < 2;
    if (tapped.current) return;
    event.preventDefault();
    event.stopPropagation();
  }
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
      onClickCapture={screenTap}
      onClick={(event) => event.target === dialog.current && closeDialog()}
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
