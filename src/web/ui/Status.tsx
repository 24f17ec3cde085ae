import type { JSX } from 'preact';
import { useHost } from '../platform/host.ts';

/** Where a screen reader hears each move. */
export function Status(): JSX.Element {
  const { serial, words } = useHost().announcement.value;
  return (
    <div role="status" class="spoken">
      <p key={serial}>{words}</p>
    </div>
  );
}
