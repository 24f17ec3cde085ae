// The table before the clock starts: bottom cards drawn out from under their piles, and Kings on top.
import './peek.css';
import { at, type Card, KING, rankOf } from '../../../cards/card.ts';
import { type Pile, pileNumber, type Table, type TableCard } from '../../../games/table.ts';
import type { Messages } from '../../../text/messages.ts';
import { within, zoneAt } from '../../board/layout.ts';
import { type Arrangement, type PileLayout, WAITING_Z } from '../../board/piles.ts';
import type { Target } from '../../table/drawings/Targets.tsx';

type King = Required<TableCard>;

const isKing = (card: TableCard): card is King => card.face !== undefined && rankOf(card.face) === KING;
const upperKings = (pile: Pile) => pile.waiting.slice(1).filter(isKing);

/** How far a bottom card is drawn out, and its size there. */
const [DRAWN_OUT, BOTTOM_SCALE] = [50, 0.82];

/** All four Kings are gold, until one is singled out. */
export function peeking(singled: Card | undefined): Arrangement {
  return (frame, { depth, face }, pile) => {
    const look = face && rankOf(face) === KING && face === (singled ?? face) ? 'king' : '';
    if (depth === 0) return { ...within(frame, 0, -DRAWN_OUT, BOTTOM_SCALE), z: WAITING_Z, look };
    if (!face) return { ...within(frame, 0, 36 + depth * 2, 0.44), z: WAITING_Z + depth };
    const kings = upperKings(pile);
    const place = kings.findIndex((king) => king.face === face);
    const side = place - (kings.length - 1) / 2;
    return { ...within(frame, side * 26, 39, 0.56, side * 9), z: WAITING_Z + 5 + place, look };
  };
}

export interface Exchanging {
  readonly chosen: Card | undefined;
  /** A King and the hours to draw attention to. */
  readonly suggested: { readonly king?: Card; readonly hours: readonly number[] };
  choose(king: Card | undefined): void;
  exchange(king: Card | undefined, hour: number): void;
}

/** Each pile's bottom card, and the King on top of it, if any. Kings in one pile are as good as each other. */
export function peekTargets(
  table: Table,
  layout: PileLayout,
  text: Messages,
  { chosen, suggested, choose, exchange }: Exchanging,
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
    const { x, y, angle, scale } = layout.pose({ pile: pile.name, part: 'waiting', depth: 0, face: bottom.face });
    // The pile's own frame, recovered from its bottom card, since the centre's is smaller than the others.
    const frame = within({ x, y, angle, scale: scale / BOTTOM_SCALE }, 0, DRAWN_OUT);
    const base: Target = {
      key: String(hour),
      label: bottom.face ? text.peek.bottom(bottom.face, hour) : '',
      zone: king ? zoneAt(within(frame, 0, -55), 96, 110) : zoneAt(within(frame, 0, -19), 96, 182),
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
        zone: zoneAt(within(frame, 0, 40), 84, 80),
        ...asKing(king),
      },
    ];
  });
}
