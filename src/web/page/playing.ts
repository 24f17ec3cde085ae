import { type Signal, signal } from '@preact/signals';
import type { Controller } from '../../engine/controller/controller.ts';
import type { Presentation } from '../table/presentation.ts';

/** The game on screen, if one is. The header and the dialogs act on it. */
export const playing: Signal<{ readonly controller: Controller; readonly presentation: Presentation } | undefined> =
  signal();
