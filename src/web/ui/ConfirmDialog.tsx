import type { ComponentChildren, JSX } from 'preact';
import { useHost } from '../platform/host.ts';
import { Dialog } from './Dialog.tsx';
import { useGuard } from './guard.ts';

interface Props {
  readonly title: string;
  /** The words on the button that does it, such as "Erase everything". */
  readonly confirm: string;
  /** The words on the button that does not, such as "Keep my games". */
  readonly cancel: string;
  /** Called after the dialog has closed. */
  onConfirm(): void;
  /** What will happen, as paragraphs. */
  readonly children: ComponentChildren;
}

/** Asks before something that cannot be undone. For its first moment no press confirms it, wherever that comes from. */
export function ConfirmDialog({ title, confirm, cancel, onConfirm, children }: Props): JSX.Element {
  const { dialog } = useHost();
  const guard = useGuard(`${title} ${confirm}`, { raised: true });
  const close = () => (dialog.value = undefined);
  function agree() {
    if (!guard.admits()) return;
    close();
    onConfirm();
  }
  return (
    <Dialog title={title}>
      {children}
      <div class="menu">
        <button type="button" class="button primary" onClick={close}>
          {cancel}
        </button>
        <button type="button" class="button danger" aria-disabled={guard.waiting} onClick={agree}>
          {confirm}
        </button>
      </div>
    </Dialog>
  );
}
