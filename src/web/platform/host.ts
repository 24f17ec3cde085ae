import type { ReadonlySignal } from '@preact/signals';
import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Messages } from '../../text/messages.ts';

/** All that a table takes from around it. The app has one, and so has each table in somebody else's page. */
export interface Host {
  readonly text: ReadonlySignal<Messages>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  /** Whether the piles stand in rows, and not round the dial. */
  readonly inRows: ReadonlySignal<boolean>;
}

export const HostContext: Context<Host> = createContext(undefined as unknown as Host);

export function useHost(): Host {
  return useContext(HostContext);
}
