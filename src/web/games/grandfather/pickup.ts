// Keeps the card that has been picked up until the next move, and plays or announces what each gesture comes to.
import type { Card } from '../../../cards/card.ts';
import type { PileName } from '../../../games/table.ts';
import { useHost } from '../../platform/host.ts';
import { useMomentState } from '../../table/moment-state.ts';
import type { GameProps } from '../../table/presentation.ts';
import { drop, type Effect, type Gesture, pickUp, press } from './gestures.ts';

export interface Pickup extends Partial<Gesture> {
  readonly targets: readonly PileName[];
  press(pile: PileName, card?: Card): void;
  pickUp(card: Card): void;
  drop(card: Card, to: PileName): void;
  putDown(): void;
}

export function usePickup({ controller, view: { moment } }: GameProps): Pickup {
  const { text, announce } = useHost();
  const { grandfather: say, play } = text.value;
  const [gesture, setGesture] = useMomentState<Gesture>(moment);

  function follow(effect: Effect | undefined) {
    if (effect && 'moves' in effect) return controller.play(...effect.moves);
    setGesture(effect);
    if (effect || gesture?.held) announce(effect?.words ?? play.putDown);
  }

  return {
    targets: [],
    ...gesture,
    press: (pile, card) =>
      moment.finishing ? controller.skip() : follow(press(moment, gesture ?? {}, pile, card, say)),
    pickUp: (card) => follow(pickUp(moment, card, say)),
    drop: (card, to) => follow(drop(moment, card, to, say)),
    putDown: () => follow(undefined),
  };
}
