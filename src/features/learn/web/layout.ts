// Where things stand on the lesson's table, in table units from the middle of the dial. Each hour is an upright pocket
// that holds its cards.
import { FULL_CLOCK } from '../../../cards/card.ts';
import { CENTRE, HOURS, pileNumber, type Table } from '../../../engine/table.ts';
import { type Frame, type Layout, type Point, polar, within, type Zone, zoneAt } from '../../../web/board/layout.ts';

/** The nearest to the middle that upright pockets can stand without touching. */
export const HOUR_RADIUS = 320;
export const RIM_RADIUS = 422;
export const POCKET = { size: 110, drop: 22 } as const;
export const HELD_SCALE = 2.3;
/** Over the pockets, whose z is in lesson.css. */
const OVER_POCKETS = 92;

/** What must be on the screen, and the places of the large card, the owl and the caption. */
export interface Plan {
  readonly view: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
  readonly cardHolder: Point;
  readonly owl: Point;
  readonly caption: Point & { readonly size: number };
}

/** The first clock leaves most of the dial empty, so the view closes in, and the card stands in the empty part. */
export function planFor(hours: number, aspect: number): Plan {
  const wide = aspect > 1.05;
  if (hours <= 4 && wide)
    return {
      view: { left: -690, right: 500, top: -420, bottom: 320 },
      cardHolder: { x: -300, y: -90 },
      owl: { x: -560, y: 0 },
      caption: { x: -350, y: 200, size: 560 },
    };
  if (hours <= 4)
    return {
      view: { left: -150, right: 430, top: -450, bottom: 640 },
      cardHolder: { x: 0, y: 350 },
      owl: { x: 300, y: 460 },
      caption: { x: 140, y: 585, size: 560 },
    };
  if (wide)
    return {
      view: { left: -1040, right: 480, top: -435, bottom: 435 },
      cardHolder: { x: -630, y: -70 },
      owl: { x: -910, y: 20 },
      caption: { x: -720, y: 240, size: 600 },
    };
  // The rim may run off a narrow screen, so that the hours are as large as they can be.
  return {
    view: { left: hours <= 6 ? -340 : -386, right: hours <= 6 ? 432 : 386, top: -490, bottom: 880 },
    cardHolder: { x: -80, y: 605 },
    owl: { x: 240, y: 665 },
    caption: { x: 0, y: 825, size: 740 },
  };
}

/** The dial's box as percentages of a room of this shape, with the plan's view in the middle of the room. */
export function dialBox({ view }: Plan, aspect: number): Record<'left' | 'top' | 'width' | 'height', string> {
  const down = Math.max(view.bottom - view.top, (view.right - view.left) / aspect);
  const across = down * aspect;
  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return {
    left: percent((across - view.left - view.right) / 2 - RIM_RADIUS, across),
    top: percent((down - view.top - view.bottom) / 2 - RIM_RADIUS, down),
    width: percent(2 * RIM_RADIUS, across),
    height: percent(2 * RIM_RADIUS, down),
  };
}

export function pilesOn({ hours = FULL_CLOCK }: Pick<Table, 'hours'>): number[] {
  return [...HOURS.slice(0, hours), CENTRE];
}

export function frameOf(hour: number): Frame {
  return hour === CENTRE ? { x: 0, y: 0, angle: 0, scale: 1.2 } : { ...polar(hour, HOUR_RADIUS), angle: 0, scale: 1 };
}

export interface LessonLayout extends Layout {
  readonly cardHolder: Frame;
  zone(hour: number): Zone;
}

/** Cards stick out of their pocket, the face-down ones in front. `beginning` lifts out the first card to be turned. */
export function lessonLayout(plan: Plan, beginning: boolean): LessonLayout {
  const cardHolder = { ...plan.cardHolder, angle: 0, scale: HELD_SCALE };
  return {
    width: 2 * RIM_RADIUS,
    height: 2 * RIM_RADIUS,
    stock: frameOf(CENTRE),
    cardHolder,
    zone: (hour) => (hour === CENTRE ? zoneAt(frameOf(hour), 150, 180) : zoneAt(frameOf(hour), 117, 160)),
    pose({ pile, part, depth }) {
      const frame = frameOf(pileNumber(pile));
      if (part === 'inPlay') return { ...cardHolder, z: 40, look: 'held-up' };
      if (part === 'placed')
        return { ...within(frame, 0, depth * 1.5 - 12, 0.94), z: 5 + depth, entry: within(frame, 0, -90) };
      if (beginning && pileNumber(pile) === CENTRE) return { ...within(frame, 0, 4, 1.12), z: OVER_POCKETS + depth };
      return { ...within(frame, 0, 4 + depth * 2, 0.94), z: 20 + depth };
    },
  };
}
