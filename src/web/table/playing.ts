import { type Signal, signal } from '@preact/signals';
import type { Presentation } from './presentation.ts';
import type { Seat } from './seat.ts';

/** The game on screen, if one is. The header and the dialogs act on it. */
export const playing: Signal<{ readonly seat: Seat; readonly presentation: Presentation } | undefined> = signal();
