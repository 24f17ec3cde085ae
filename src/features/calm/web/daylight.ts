// The light at each time of day. It goes by the clock alone, since the app does not ask where the player is.
import { at } from '../../../cards/card.ts';

type Colour = readonly [red: number, green: number, blue: number];

interface Light {
  readonly sky: Colour;
  readonly horizon: Colour;
  /** From 0 by day to 1 at night: how far the stars are out, and the clock is dimmed. */
  readonly night: number;
}

const NIGHT: Light = { sky: [3, 5, 14], horizon: [10, 14, 36], night: 1 };
const DAY: Light = { sky: [64, 138, 184], horizon: [27, 85, 70], night: 0 };

/** By hour. Every horizon is dark enough for ivory words. */
const LIGHTS: readonly (readonly [number, Light])[] = [
  [0, NIGHT],
  [5, NIGHT],
  [6.5, { sky: [52, 62, 120], horizon: [142, 72, 84], night: 0.25 }],
  [9, DAY],
  [16, DAY],
  [18.5, { sky: [70, 58, 122], horizon: [146, 70, 34], night: 0.1 }],
  [20.5, { sky: [16, 20, 58], horizon: [56, 36, 78], night: 0.6 }],
  [22.5, NIGHT],
  [24, NIGHT],
];

export function hourOf(date: Date): number {
  return date.getHours() + date.getMinutes() / 60;
}

export function lightAt(hour: number): Light {
  const next = LIGHTS.findIndex(([start]) => start > hour);
  const [[start, from], [end, to]] = [at(LIGHTS, next - 1), at(LIGHTS, next)];
  const mix = (a: number, b: number) => a + ((b - a) * (hour - start)) / (end - start);
  const blend = (a: Colour, b: Colour): Colour => [mix(a[0], b[0]), mix(a[1], b[1]), mix(a[2], b[2])];
  return { sky: blend(from.sky, to.sky), horizon: blend(from.horizon, to.horizon), night: mix(from.night, to.night) };
}
