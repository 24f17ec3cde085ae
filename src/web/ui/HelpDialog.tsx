import type { ComponentType, JSX } from 'preact';
import { useHost } from '../platform/host.ts';
import { Dialog } from './Dialog.tsx';

export function HelpDialog({ Help }: { readonly Help: ComponentType }): JSX.Element {
  return (
    <Dialog title={useHost().text.value.shell.howToPlay}>
      <Help />
    </Dialog>
  );
}
