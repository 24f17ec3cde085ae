import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { bestExchange } from '../../../analysis/watch.ts';
import { spotsOf } from '../../../games/changes.ts';
import { CENTRE, hourName, pileAt, pileNumber, type Table } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { makeWatchMove, parseWatchMove } from '../../../games/watch.ts';
import { svgTransform, zoneAt } from '../../board/layout.ts';
import { type PileLayout, spread } from '../../board/piles.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { ClockGame, type Decision } from '../../table/ClockGame.tsx';
import { withHelp } from '../../table/commentary.ts';
import type { GameProps } from '../../table/presentation.ts';
import { DepthMark } from './DepthMark.tsx';
import { reasonFor } from './reason.ts';

/** Every face-down card, hour by hour and from the bottom up, with where it is fanned out to. */
function fannedCards(table: Table, layout: PileLayout) {
  return spotsOf(table)
    .filter((spot) => spot.part === 'waiting')
    .map((spot) => ({
      hour: pileNumber(spot.pile),
      depth: spot.depth,
      of: pileAt(table, spot.pile).waiting.length,
      pose: layout.pose(spot),
    }))
    .sort((a, b) => a.hour - b.hour || a.depth - b.depth);
}

function depthMarks(table: Table, layout: PileLayout) {
  return fannedCards(table, layout)
    .filter(({ of }) => of > 1)
    .map(({ hour, depth, of, pose }) => (
      <g key={`${hour}.${depth}`} transform={svgTransform({ ...pose, angle: 0, scale: Math.min(pose.scale, 0.7) })}>
        <DepthMark depth={depth} of={of} />
      </g>
    ));
}

export function Watch({ controller, view }: GameProps): JSX.Element {
  const { text, announce, keyboard } = useHost();
  const { moment } = view;
  const { table, outcome } = moment;
  const say = text.value.watch;
  const hinted = view.hints > 0;
  const best = bestExchange(table);
  const advice = best ? say.best(best.hour, best.chance.wins, best.chance.of) : '';
  const exchanged = moment.played.some(parseWatchMove);

  function hint() {
    controller.hint();
    announce(advice);
  }

  function take(move: string) {
    keyboard.returnSpace();
    controller.play(move);
  }

  useKeys(best ? { h: hint } : {});

  function choice(): Decision | undefined {
    if (!best || !table.inPlay) return undefined;
    const king = table.inPlay.face;
    return {
      title: say.title,
      detail: hinted ? advice : say.choose,
      narration: `${text.value.cards.card(king)}.`,
      primary: hinted ? { label: say.take, press: () => take(best.move) } : { label: say.pick, press: undefined },
      aside: { label: text.value.shell.hint, icon: Lightbulb, press: hint },
      board: {
        // The King waits in the centre, out of the way of the fans.
        table: { ...table, inPlay: { ...table.inPlay, from: hourName(CENTRE) } },
        arrange: spread,
        over: (layout) => depthMarks(table, layout),
        targets: (layout) =>
          fannedCards(table, layout).map(({ hour, depth, of, pose }) => {
            const move = makeWatchMove(king, hour, depth);
            return {
              key: `${hour}.${depth + 1}`,
              label: say.card(hour, depth, of),
              zone: zoneAt(pose, 107, 142),
              look: hinted && move === best.move ? 'lit' : undefined,
              press: () => take(move),
            };
          }),
      },
    };
  }

  const count = tally(table);
  const ending =
    outcome === 'won'
      ? { title: text.value.play.won, detail: withHelp(say.wonDetail(exchanged), view, text.value) }
      : { title: text.value.play.lost(count), detail: say.lostDetail(count.waiting) };
  return (
    <ClockGame
      controller={controller}
      view={view}
      decision={choice()}
      ending={ending}
      reason={outcome === 'lost' ? reasonFor(moment, say) : undefined}
      lastKingEnds={exchanged}
    />
  );
}
