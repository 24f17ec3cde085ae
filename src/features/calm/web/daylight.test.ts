import { expect, test } from 'vitest';
import { lightAt } from './daylight.ts';

test('the light is out at night and full at noon, and never jumps from one minute to the next', () => {
  expect([3, 12, 23].map((hour) => lightAt(hour).night)).toEqual([1, 0, 1]);
  const levels = (minute) => {
    const { sky, horizon, night } = lightAt((minute % 1440) / 60);
    return [...sky, ...horizon, night * 255];
  };
  const steps = Array.from({ length: 1440 }, (_, minute) =>
    Math.max(...levels(minute).map((level, i) => Math.abs(level - levels(minute + 1)[i]))),
  );
  expect(Math.max(...steps)).toBeLessThan(3);
});
