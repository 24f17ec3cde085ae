import './grandfather.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isHour, type PileName, pileNumber } from '../../../engine/table.ts';
import { sayEnding } from '../../../presenter/scene.ts';
import { useHost } from '../../../web/platform/host.ts';
import { Controls, DealBar } from '../../../web/table/Controls.tsx';
import { useCelebration } from '../../../web/table/celebration.ts';
import type { GameProps } from '../../../web/table/presentation.ts';
import { useDescription, useNarration, usePresenter } from '../../../web/table/presenter.ts';
import { FINISH_PACE } from '../../../web/table/speed.ts';
import { Tabletop } from '../../../web/table/Tabletop.tsx';
import { presentGrandfather } from '../presenter.ts';
import { parseGrandfatherMove } from '../rules.ts';
import { workerSolver } from './ask.ts';
import { GrandfatherBoard } from './GrandfatherBoard.tsx';
import { useSounds } from './sounds.ts';

/** Letters in a message that needs the heading's line as well as its own. */
const LONG = 60;

export function GrandfatherGame(props: GameProps): JSX.Element {
  const { text } = useHost();
  const { view } = props;
  const { snapshot } = view;
  const { round, table, outcome, cause, finishing, played } = snapshot;
  const say = text.value.grandfather;
  const room = useRef<HTMLDivElement>(null);
  const [solver] = useState(workerSolver);
  useLayoutEffect(() => solver.stop, [snapshot]);

  // Off the table the focus stays where it is, so that Space still presses the main button.
  function onColumnKey(column: PileName) {
    if (room.current?.matches(':focus-within'))
      room.current.querySelector<HTMLElement>(`[data-target="${column}"]`)?.focus();
  }

  const scene = usePresenter(props, (context) => presentGrandfather(context, { solver, onColumnKey }));
  const won = outcome === 'won';
  // The cards that go home by themselves are announced once, and not one by one.
  const wasFinishing = useRef(false);
  const finishes = cause === 'move' && (finishing || won);
  useNarration(props, scene, {
    silent: finishing && wasFinishing.current,
    instead: finishes ? [say.finishing, sayEnding(scene, view, text.value)] : undefined,
    after: (cause === 'deal' || cause === 'resume') && !scene.ended && say.listen,
  });
  wasFinishing.current = finishing;
  useCelebration(snapshot);
  useSounds(snapshot);

  const latest = played.map((move) => parseGrandfatherMove(move).to).findLast(isHour);
  return (
    <Tabletop
      class={`grandfather ${scene.main?.label === say.check ? 'thinking' : ''}`}
      outcome={outcome}
      describe={useDescription(props, scene)}
      board={
        <GrandfatherBoard
          room={room}
          table={table}
          pickup={scene.pickup}
          hint={scene.suggested}
          latest={latest ? pileNumber(latest) : 12}
          won={won}
          deal={round.id}
          dealing={cause === 'deal'}
          pace={finishing ? FINISH_PACE : 1}
        />
      }
    >
      <div class="standing">
        <h2 class={scene.detail.length > LONG && !scene.ended ? 'spoken' : undefined}>{scene.title}</h2>
        <p class="muted">{scene.detail}</p>
      </div>
      <Controls {...props} main={scene.main} aside={scene.aside} />
      <DealBar {...props} />
    </Tabletop>
  );
}
