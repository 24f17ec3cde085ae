import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useHost } from '../platform/host.ts';

interface Props {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly href?: string;
  readonly press?: () => void;
}

/** A link or a button in a dialog's `.menu`. Choosing it closes the dialog. */
export function MenuItem({ icon: Icon, label, href, press }: Props): JSX.Element {
  const { dialog } = useHost();
  const Tag = href ? 'a' : 'button';
  function choose() {
    dialog.value = undefined;
    press?.();
  }
  return (
    <Tag class="button" href={href} type={href ? undefined : 'button'} onClick={choose}>
      <Icon aria-hidden="true" />
      {label}
    </Tag>
  );
}
