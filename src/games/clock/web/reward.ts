import { type ComponentType, type Context, createContext } from 'preact';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import type { Action } from '../../../presenter/scene.ts';

export interface RewardProps {
  readonly snapshot: Snapshot;
  /** Gives the main button something better to do than to deal again. */
  offer(next: Action): void;
}

type Shown = ComponentType<RewardProps> | undefined;

/** What the app shows at an ending, such as the face that it adds to the album. */
export const EndingReward: Context<Shown> = createContext<Shown>(undefined);
