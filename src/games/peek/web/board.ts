// The table before the clock starts: bottom cards drawn out from under their piles, and Kings on top.
import './peek.css';
import { at, type Card, KING, rankOf } from '../../../cards/card.ts';
import { CENTRE, type Pile, pileNumber, type Table, type TableCard } from '../../../engine/table.ts';
import type { Messages } from '../../../locales/messages.ts';
import { type Frame, within, zoneAt } from '../../../web/board/layout.ts';
import { type Arrangement, type PileLayout, WAITING_Z } from '../../../web/board/piles.ts';
import type { Target } from '../../../web/board/targets.ts';
import type { Arranging } from '../presenter.ts';

type King = Required<TableCard>;

const isKing = (card: TableCard): card is King => card.face !== undefined && rankOf(card.face) === KING;
const upperKings = (pile: Pile) => pile.waiting.slice(1).filter(isKing);

/** Where a pile's bottom card and its Kings lie. The middle of the dial is small, and has them side by side. */
function placesIn(frame: Frame, pile: Pile, onDial: boolean): { bottom: Frame; kings: Frame; rest: Frame } {
  const shared = upperKings(pile).length > 0;
  if (!onDial || pileNumber(pile.name) !== CENTRE)
    return { bottom: within(frame, 0, -50, 0.82), kings: within(frame, 0, 24, 0.82), rest: within(frame, 0, 40, 0.5) };
  const bottom = within({ ...frame, scale: 1 }, shared ? -33 : 0, 0, 0.6);
  return { bottom, kings: within({ ...frame, scale: 1 }, 30, 0, 0.66), rest: within(bottom, 0, 14, 0.94) };
}

/** All four Kings are gold, until one is singled out. */
export function peeking(singled: Card | undefined, onDial: boolean): Arrangement {
  return (frame, { depth, face }, pile) => {
    const look = face && rankOf(face) === KING && face === (singled ?? face) ? 'king' : '';
    const places = placesIn(frame, pile, onDial);
    if (depth === 0) return { ...places.bottom, z: WAITING_Z + 4, look };
    if (!face) return { ...within(places.rest, 0, depth * 4), z: WAITING_Z + depth };
    const kings = upperKings(pile);
    const place = kings.findIndex((king) => king.face === face);
    const side = place - (kings.length - 1) / 2;
    return { ...within(places.kings, side * 16, 0, 1, side * 4), z: WAITING_Z + 5 + place, look };
  };
}

/** Each pile's bottom card, and the King on top of it, if any. Kings in one pile are as good as each other. */
export function peekTargets(
  table: Table,
  layout: PileLayout,
  onDial: boolean,
  text: Messages,
  { chosen, suggested, choose, exchange }: Arranging,
): Target[] {
  const asKing = ({ id, face }: King) =>
    ({
      look: face === chosen ? 'chosen' : face === suggested.king ? 'lit' : undefined,
      press: () => choose(face === chosen ? undefined : face),
      drag: { cards: [id], drop: (key: string) => exchange(face, Number.parseInt(key, 10)) },
    }) as const;

  return table.piles.flatMap((pile) => {
    const hour = pileNumber(pile.name);
    const bottom = at(pile.waiting, 0);
    const kings = upperKings(pile);
    const king = kings.find(({ face }) => face === suggested.king) ?? kings.at(-1);
    const frame = layout.frame(hour);
    const middle = onDial && hour === CENTRE;
    const outer = middle ? zoneAt(within(frame, -54, 0), 104, 140) : zoneAt(within(frame, 0, -72), 108, 96);
    const inner = middle ? zoneAt(within(frame, 52, 0), 104, 140) : zoneAt(within(frame, 0, 28), 108, 104);
    const base: Target = {
      key: String(hour),
      label: bottom.face ? text.peek.bottom(bottom.face, hour) : '',
      zone: king ? outer : layout.zone(hour),
      look: suggested.hours.includes(hour) ? 'lit' : undefined,
      press: () => exchange(chosen, hour),
      ...(isKing(bottom) && asKing(bottom)),
    };
    if (!king) return [base];
    return [
      base,
      {
        key: `${hour}king`,
        label: text.peek.king(king.face, hour),
        zone: inner,
        ...asKing(king),
      },
    ];
  });
}
