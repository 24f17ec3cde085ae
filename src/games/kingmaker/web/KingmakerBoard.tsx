import type { JSX } from 'preact';
import { at, rankOf } from '../../../cards/card.ts';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { HOURS, hourName, pileAt } from '../../../engine/table.ts';
import { polar } from '../../../web/board/layout.ts';
import { RIM_RADIUS } from '../../../web/board/piles.ts';
import type { Target } from '../../../web/board/targets.ts';
import { Board } from '../../../web/table/drawings/Board.tsx';
import { FINISH_PACE } from '../../../web/table/speed.ts';
import type { Loop } from '../../clock/loops.ts';
import { TURN } from '../../clock/rules.ts';
import { Arrow, type Way } from '../../clock/web/gold/Arrow.tsx';
import { goldDelay, HOUR_RADIUS, Hour } from '../../clock/web/gold/Hour.tsx';
import type { Focus } from '../focus.ts';
import { keep, type Marks, NO_MARKS, placeOf } from '../marks.ts';
import type { PuzzleState } from '../standing.ts';
import { type Path, waysFrom } from '../tracing.ts';
import { LoopMark, lookOfLoop, Tile } from './Drawings.tsx';
import { FACE_RADIUS, layoutOf, markPoint, shownIn } from './layout.ts';

/** What the board shows. A replay has only the puzzle. */
interface Drawing {
  readonly puzzle: PuzzleState;
  readonly focus?: Omit<Focus, 'title' | 'detail'>;
  readonly marks?: Marks;
  readonly kept?: readonly Loop[];
  readonly path?: Path;
}

/** The arrows of the path, of the loops in focus, and of a lesson's fork. */
function tracedWays({ puzzle, focus = {}, marks = NO_MARKS, path = [] }: Drawing): Way[] {
  const ways: Way[] = path.slice(1).map((to, i) => ({ from: at(path, i), to, look: 'traced' }));
  const after = goldDelay(puzzle.cascade, puzzle.cascade.at(-1) ?? 0) ?? 0;
  for (const loop of focus.arrows ?? []) {
    for (const [i, from] of loop.entries()) {
      const to = at(loop, (i + 1) % loop.length);
      const lane = ways.filter((way) => way.from === from && way.to === to).length;
      // Only a loop that a King has just failed to break waits for the gold to stop.
      const delay = puzzle.kingsLeft === 0 ? after + i * 0.12 : 0;
      ways.push({ from, to, lane, look: lookOfLoop(placeOf(marks, loop)), delay });
    }
  }
  const { fork } = focus;
  return fork ? waysFrom(puzzle, fork).map((to) => ({ from: fork, to, look: 'traced' })) : ways;
}

/** Gold on its way to each hour that waited for it. */
function goldWays({ waits, cascade }: PuzzleState): Way[] {
  return cascade.slice(1).map((to) => {
    const from = cascade.findLast((hour) => at(waits, to - 1).includes(hour)) ?? to;
    return { from, to, look: 'thread', delay: (goldDelay(cascade, to) ?? 0) - 0.1 };
  });
}

/** Each loop's mark at each of its hours, so an hour with several is where they cross. */
function LoopMarks({ focus = {}, marks = NO_MARKS, kept = [] }: Drawing) {
  const inFocus = (focus.loops ?? []).map((loop) => placeOf(marks, loop));
  const places = [...new Set([...kept.map((loop) => placeOf(marks, loop)), ...inFocus])];
  const isFaint = (place: number) => focus.isHint && !inFocus.includes(place);
  return HOURS.flatMap((hour) => {
    const here = places.filter((place) => at(marks.loops, place).includes(hour));
    return here.map((place, i) => {
      const { x, y } = markPoint(hour, i, here.length);
      return (
        <g key={`${hour} ${place}`} class={isFaint(place) ? 'faint' : ''} transform={`translate(${x} ${y})`}>
          <LoopMark place={place} />
        </g>
      );
    });
  });
}

interface Props {
  readonly snapshot: Snapshot;
  readonly drawing: Drawing;
  readonly targets?: readonly Target[];
}

export function KingmakerBoard({ snapshot, drawing: given, targets = [] }: Props): JSX.Element {
  const { table, round, cause, played } = snapshot;
  const { puzzle, focus = {}, path = [] } = given;
  const { dark, crowned, cascade } = puzzle;
  const started = played.includes(TURN);
  // A lesson's loops are not kept, but need marks and colours all the same.
  const marks = (focus.loops ?? []).reduce(keep, given.marks ?? NO_MARKS);
  const drawing = { ...given, marks };
  const ways = tracedWays(drawing);
  const end = path.at(-1);

  const stateOf = (hour: number) => ({
    gold: !dark.includes(hour),
    ruledOut: marks.ruledOut.includes(hour),
    delay: goldDelay(cascade, hour),
  });

  function lookOfHour(hour: number): string {
    if (hour === end || hour === focus.fork) return 'traced';
    if (end && waysFrom(puzzle, end).includes(hour)) return 'next';
    return focus.named?.includes(hour) ? 'named' : '';
  }

  function lookOfTile(hour: number, to: number): string {
    if (!dark.includes(hour)) return 'spent';
    if (hour === end && dark.includes(to)) return 'outlined traced';
    const way = ways.find((one) => one.from === hour && one.to === to);
    return way && !end ? `outlined ${way.look}` : to === end ? 'awaiting' : '';
  }

  const tilesAt = (hour: number) =>
    shownIn(pileAt(table, hourName(hour))).map(({ card, frame }) => {
      const to = rankOf(card);
      return <Tile key={card} hour={to} frame={frame} look={lookOfTile(hour, to)} {...stateOf(to)} />;
    });

  return (
    <Board
      table={table}
      layout={layoutOf(table, started)}
      deal={round.id}
      dealing={cause === 'deal'}
      pace={started && snapshot.finishing ? FINISH_PACE : 1}
      targets={targets}
      under={
        <>
          <circle class="case" r={RIM_RADIUS + 2} />
          <circle class="ivory" r={FACE_RADIUS} />
          <circle class="dial" r={FACE_RADIUS} />
          {[...ways, ...goldWays(puzzle)].map((way) => (
            <Arrow key={`${way.look} ${way.from} ${way.to}`} {...way} />
          ))}
          {HOURS.map((hour) => (
            <Hour
              key={hour}
              hour={hour}
              at={polar(hour, HOUR_RADIUS)}
              crowned={crowned.includes(hour)}
              look={lookOfHour(hour)}
              {...stateOf(hour)}
            />
          ))}
          <LoopMarks {...drawing} />
        </>
      }
      over={
        !started && (
          <g key={round.id} class={cause === 'deal' ? 'dealt' : ''}>
            {HOURS.flatMap(tilesAt)}
          </g>
        )
      }
    />
  );
}
