import './replay.css';
import { StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at, rankOf } from '../../../cards/card.ts';
import { type Snapshot, snapshotOf } from '../../../engine/controller/snapshot.ts';
import { hasEnded, type Round } from '../../../engine/round.ts';
import { movesPlayed, play, seek } from '../../../engine/session.ts';
import { spread } from '../../../web/board/piles.ts';
import { text } from '../../../web/page/language.ts';
import { makeGameLink } from '../../../web/platform/links.ts';
import { ClockBoard } from '../../../web/table/drawings/ClockBoard.tsx';
import type { Presentation } from '../../../web/table/presentation.ts';
import { Dialog } from '../../../web/ui/Dialog.tsx';
import { captionOf } from './caption.ts';

function snapshotsOf(round: Round): readonly Snapshot[] {
  const steps = [seek(round.session, 0)];
  // A game that ended is shown to its end, however far it has been undone since.
  for (const move of hasEnded(round) ? round.session.moves : movesPlayed(round.session))
    steps.push(play(at(steps, -1), move));
  return steps.map((session) => snapshotOf({ ...round, session }, 'resume'));
}

function PlainClock({ snapshot: { table, round } }: { readonly snapshot: Snapshot }) {
  return (
    <ClockBoard
      table={table}
      deal={round.id}
      dealing={false}
      wanted={table.inPlay && rankOf(table.inPlay.face)}
      arrange={table.piles.some(({ waiting }) => waiting.some(({ face }) => face)) ? spread : undefined}
    />
  );
}

interface Props {
  readonly round: Round;
  readonly Board: Presentation['Replay'];
  readonly title: string;
  readonly result: string;
  /** The link to this very round. */
  readonly link: string;
}

/** Steps through a game of the history. Nothing done here is saved. */
export function Replay({ round, Board = PlainClock, title, result, link }: Props): JSX.Element {
  const { session } = round;
  const say = text.value.statistics;
  const snapshots = useMemo(() => snapshotsOf(round), [round]);
  const [move, setMove] = useState(0);
  const moves = snapshots.length - 1;
  const step = (by: number) => setMove((now) => Math.max(0, Math.min(moves, now + by)));
  const snapshot = at(snapshots, move);
  const afresh = makeGameLink(session.game.id, session.deal.name, { ...session.options, again: 1 });
  return (
    <Dialog title={title} class="replaying">
      <div class="replay">
        <div class="felt">
          <Board snapshot={snapshot} />
        </div>
        <div class="caption" aria-live="polite" aria-atomic="true">
          <p>
            <strong>{say.position(move, moves)}</strong> {move === moves && `· ${result}`}
          </p>
          <p class="muted">
            {move > 0 && captionOf(session.game.id, at(snapshots, move - 1).table, snapshot.table, text.value)}
          </p>
        </div>
        <div class="steps-bar">
          <button
            type="button"
            class="button icon"
            aria-label={say.previous}
            aria-disabled={move === 0}
            onClick={() => step(-1)}
          >
            <StepBack aria-hidden="true" />
          </button>
          <input
            type="range"
            aria-label={say.move}
            max={moves}
            value={move}
            onInput={(event) => setMove(event.currentTarget.valueAsNumber)}
          />
          <button
            type="button"
            class="button primary icon"
            aria-label={say.next}
            aria-disabled={move === moves}
            onClick={() => step(1)}
          >
            <StepForward aria-hidden="true" />
          </button>
        </div>
        <a class="button" href={hasEnded(round) ? afresh : link}>
          {hasEnded(round) ? say.playDeal : say.resumeGame}
        </a>
      </div>
    </Dialog>
  );
}
