import { type ComponentType, type Context, createContext } from 'preact';
import type { Moment } from '../../session/controller/moment.ts';
import type { Action } from './Controls.tsx';

export interface KeepsakeProps {
  readonly moment: Moment;
  /** Gives the main button something better to do than to deal again. */
  offer(next: Action): void;
}

type Shown = ComponentType<KeepsakeProps> | undefined;

/** What the app shows at an ending, such as the face that it adds to the album. */
export const Keepsake: Context<Shown> = createContext<Shown>(undefined);
