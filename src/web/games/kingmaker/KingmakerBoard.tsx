import type { JSX } from 'preact';
import { at, rankOf } from '../../../cards/card.ts';
import { TURN } from '../../../games/clock.ts';
import { HOURS, hourName, pileAt } from '../../../games/table.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { arrowsAt, type Puzzle, type Scene } from '../../../text/kingmaker-scenes.ts';
import { polar } from '../../board/layout.ts';
import { RIM_RADIUS } from '../../board/piles.ts';
import type { Target } from '../../board/targets.ts';
import { Board } from '../../table/drawings/Board.tsx';
import { FINISH_PACE } from '../../table/speed.ts';
import { Arrow, type Way } from './Arrow.tsx';
import { Hour, Tile } from './Drawings.tsx';
import { FACE_RADIUS, goldDelay, HOUR_RADIUS, layoutOf, shownIn } from './layout.ts';

function waysOf(puzzle: Puzzle, { loops = [], looked }: Omit<Scene, 'words'>): Way[] {
  const { waits, cascade } = puzzle;
  const ways: Way[] = [];
  const after = goldDelay(cascade, cascade.at(-1) ?? 0) ?? 0;
  for (const [place, loop] of loops.entries())
    for (const [i, from] of loop.entries()) {
      const to = at(loop, (i + 1) % loop.length);
      const lane = ways.filter((way) => way.from === from && way.to === to).length;
      ways.push({ from, to, lane, look: `loop-${place}`, delay: after + i * 0.12 });
    }
  if (looked) for (const to of arrowsAt(puzzle, looked).to) ways.push({ from: looked, to, look: 'looked' });
  for (const to of cascade.slice(1)) {
    const from = cascade.findLast((hour) => at(waits, to - 1).includes(hour)) ?? to;
    ways.push({ from, to, look: 'thread', delay: (goldDelay(cascade, to) ?? 0) - 0.1 });
  }
  return ways;
}

interface Props {
  readonly moment: Moment;
  readonly puzzle: Puzzle;
  readonly scene?: Omit<Scene, 'words'>;
  readonly ruledOut?: readonly number[];
  readonly targets?: readonly Target[];
}

export function KingmakerBoard({ moment, puzzle, scene = {}, ruledOut = [], targets = [] }: Props): JSX.Element {
  const { table, round, cause, played } = moment;
  const { dark, crowned, cascade } = puzzle;
  const started = played.includes(TURN);
  const ways = waysOf(puzzle, scene);
  const { loops = [], named = [], looked } = scene;
  // The arrows of three loops are a tangle. Where no hour is on two, the colours of hours and cards show them alone.
  const live = loops.flat().filter((hour) => !ruledOut.includes(hour));
  const ringed = loops.length > 2 && new Set(live).size === live.length;

  function lookOf(hour: number): string {
    if (ringed && live.includes(hour)) return `ringed loop-${loops.findIndex((loop) => loop.includes(hour))}`;
    return named.includes(hour) ? 'named' : hour === looked && dark.includes(hour) ? 'looked' : '';
  }

  const tiles = (hour: number) =>
    shownIn(pileAt(table, hourName(hour))).map(({ card, frame }) => {
      const to = rankOf(card);
      const way = ways.find((one) => one.from === hour && one.to === to && /^loo/.test(one.look));
      const spent = !dark.includes(hour) || !dark.includes(to);
      const look = spent ? 'spent' : (way?.look ?? (to === looked ? 'awaiting' : ''));
      const delay = goldDelay(cascade, to) ?? goldDelay(cascade, hour);
      return <Tile key={card} card={card} frame={frame} look={look} delay={crowned.includes(hour) ? 0 : delay} />;
    });

  return (
    <Board
      table={table}
      layout={layoutOf(table, started)}
      deal={round.id}
      dealing={cause === 'deal'}
      pace={started && moment.finishing ? FINISH_PACE : 1}
      targets={targets}
      under={
        <>
          <circle class="case" r={RIM_RADIUS + 2} />
          <circle class="ivory" r={FACE_RADIUS} />
          <circle class="dial" r={FACE_RADIUS} />
          {(ringed ? [] : ways).map((way) => (
            <Arrow key={`${way.look} ${way.from} ${way.to}`} {...way} />
          ))}
          {HOURS.map((hour) => (
            <Hour
              key={hour}
              hour={hour}
              at={polar(hour, HOUR_RADIUS)}
              gold={!dark.includes(hour)}
              crowned={crowned.includes(hour)}
              ruledOut={ruledOut.includes(hour)}
              look={lookOf(hour)}
              delay={goldDelay(cascade, hour)}
            />
          ))}
        </>
      }
      over={
        !started && (
          <g key={round.id} class={cause === 'deal' ? 'dealt' : ''}>
            {HOURS.flatMap(tiles)}
          </g>
        )
      }
    />
  );
}
