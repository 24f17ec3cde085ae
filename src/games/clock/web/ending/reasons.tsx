// "Why?": the bottom cards turned up, with the loops that sealed a loss, or the way from the centre that made a win.

import { rankOf } from '../../../../cards/card.ts';
import type { Snapshot } from '../../../../engine/controller/snapshot.ts';
import { CENTRE, HOURS, pileNumber, reveal, type Table } from '../../../../engine/table.ts';
import type { Messages } from '../../../../locales/messages.ts';
import type { Words } from '../../../../presenter/scene.ts';
import { numeral } from '../../../../web/board/dial.ts';
import { polar, within } from '../../../../web/board/layout.ts';
import { type Arrangement, spread, WAITING_Z } from '../../../../web/board/piles.ts';
import type { Sound } from '../../../../web/platform/sound.ts';
import { drawn } from '../../../../web/table/drawings/CardFace.tsx';
import type { ClockBoardProps } from '../../../../web/table/drawings/ClockBoard.tsx';
import { arrowsIn, type Loop, loopsOf } from '../../loops.ts';
import { clock } from '../../rules.ts';

/** One step of the answer. */
export interface Reason extends Words {
  readonly table: Table;
  readonly board: Partial<ClockBoardProps>;
  chime?(sound: Sound): void;
}

/** Seconds from one ring of gold to the next. */
const SPREAD = 0.55;

/** An arrow across the dial from one numeral to another, keeping to the left so that two between the same pair part. */
function LoopArrow({ from, to, order }: { readonly from: number; readonly to: number; readonly order: number }) {
  const [start, end] = [polar(from + 0.17, 107), polar(to - 0.17, 97)];
  const pull =
    from === to ? [polar(from + 1.6, 48), polar(to - 1.6, 48)] : [polar(from + 0.5, 58), polar(to - 0.5, 58)];
  const [first = start, second = end] = pull;
  const angle = (Math.atan2(end.y - second.y, end.x - second.x) * 180) / Math.PI;
  return (
    <g class="loop-arrow" style={{ '--order': order }}>
      <circle cx={polar(from, 138).x} cy={polar(from, 138).y} r="31" />
      <path d={`M${start.x} ${start.y}C${first.x} ${first.y} ${second.x} ${second.y} ${end.x} ${end.y}`} />
      <path class="head" d="M11 0L-10-11V11Z" transform={`translate(${end.x} ${end.y}) rotate(${angle})`} />
    </g>
  );
}

/** The loop's bottom cards are drawn out large. The other hidden cards are in view, and dim. */
function marking(loop: Loop): Arrangement {
  return (frame, spot, pile, suits) =>
    spot.part === 'waiting' && spot.depth === 0 && loop.includes(pileNumber(spot.pile))
      ? { ...within(frame, 0, -12, 1.05), look: 'looped', z: WAITING_Z + 5 }
      : { ...spread(frame, spot, pile, suits), look: 'dimmed' };
}

function lostBy({ table: ended, deck }: Snapshot, say: Messages['play']): Reason[] {
  const table = reveal(ended, deck);
  const loops = loopsOf(table.piles.map(({ waiting: [bottom] }) => (bottom?.face ? rankOf(bottom.face) : CENTRE)));
  return loops.map((loop, place) => ({
    title: loops.length > 1 ? say.loopOf(place + 1, loops.length) : say.why(1),
    detail: say.whyDetail([loop]),
    table,
    board: {
      round: true,
      kingsAside: true,
      arrange: marking(loop),
      over: () =>
        loop.map((from, i) => <LoopArrow key={from} from={from} to={loop[i + 1] ?? loop[0] ?? from} order={i} />),
    },
  }));
}

function wonBy({ deck }: Snapshot, say: Messages['play']): Reason {
  const arrows = arrowsIn(deck);
  const distance = (hour: number): number => (hour === CENTRE ? 0 : 1 + distance(arrows[hour - 1] ?? CENTRE));
  const hours = HOURS.slice(0, arrows.length);
  const first = hours.filter((hour) => distance(hour) === 1);
  const bottomOnTop: Arrangement = (frame, { depth, pile }) =>
    depth === 0
      ? { ...within(frame, 0, -22), z: WAITING_Z + 5, look: 'gilded', beat: distance(pileNumber(pile)) * SPREAD }
      : { ...within(frame, 0, depth * 2 - 4, 0.9), z: WAITING_Z + depth };
  return {
    title: say.whyWon,
    detail: say.whyWonDetail(first),
    table: reveal(
      clock.table(clock.start(deck, {})),
      deck,
      (card, depth) => depth === 0 && card !== deck[hours.length],
    ),
    board: {
      round: true,
      arrange: (frame, spot, pile, suits) =>
        pileNumber(spot.pile) === CENTRE
          ? { ...frame, z: WAITING_Z + spot.depth, look: 'gilded', beat: 0 }
          : bottomOnTop(frame, spot, pile, suits),
      over: () =>
        hours.map((hour) => (
          <g
            key={hour}
            class="numeral finished spreading"
            style={{ '--beat': distance(hour) * SPREAD }}
            {...drawn(numeral(hour, 1, 1))}
          />
        )),
    },
    chime(sound) {
      for (const ring of new Set(hours.map(distance))) sound.hour(ring, ring * SPREAD + 0.4);
    },
  };
}

/** A win is explained only where the deal alone decided it. */
export function reasonsFor(snapshot: Snapshot, say: Messages['play']): readonly Reason[] {
  if (snapshot.outcome === 'lost') return lostBy(snapshot, say);
  return loopsOf(arrowsIn(snapshot.deck)).length === 0 && snapshot.played.length === snapshot.deck.length
    ? [wonBy(snapshot, say)]
    : [];
}
