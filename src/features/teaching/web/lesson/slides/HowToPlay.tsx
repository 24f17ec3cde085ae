import type { JSX } from 'preact';
import { REAL_STEPS } from '../../../../../games/clock/real-cards.ts';
import { RealCards } from '../../../../../games/clock/web/RealCards.tsx';
import { useStops } from '../clicker.ts';

export function HowToPlay(): JSX.Element {
  const stepping = useStops([...REAL_STEPS.keys()], 0);
  return <RealCards step={stepping.at} />;
}
