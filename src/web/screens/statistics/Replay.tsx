import './replay.css';
import { StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at, rankOf } from '../../../cards/card.ts';
import { type Moment, momentOf } from '../../../session/controller/moment.ts';
import type { Round } from '../../../session/round.ts';
import { movesPlayed, play, seek } from '../../../session/session.ts';
import { spread } from '../../board/piles.ts';
import { text } from '../../page/language.ts';
import { makeGameLink } from '../../platform/links.ts';
import { ClockBoard } from '../../table/drawings/ClockBoard.tsx';
import type { Presentation } from '../../table/presentation.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { captionOf } from './caption.ts';

function momentsOf(round: Round): readonly Moment[] {
  const steps = [seek(round.session, 0)];
  for (const move of movesPlayed(round.session)) steps.push(play(at(steps, -1), move));
  return steps.map((session) => momentOf({ ...round, session }, 'resume'));
}

function PlainClock({ moment: { table, round } }: { readonly moment: Moment }) {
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
}

/** Steps through a game of the history. Nothing done here is saved. */
export function Replay({ round, Board = PlainClock, title, result }: Props): JSX.Element {
  const { session } = round;
  const say = text.value.statistics;
  const moments = useMemo(() => momentsOf(round), [round]);
  const [move, setMove] = useState(0);
  const moves = session.cursor;
  const step = (by: number) => setMove((now) => Math.max(0, Math.min(moves, now + by)));
  const moment = at(moments, move);
  return (
    <Dialog title={title} class="replaying">
      <div class="replay">
        <div class="felt">
          <Board moment={moment} />
        </div>
        <div class="caption" aria-live="polite" aria-atomic="true">
          <p>
            <strong>{say.position(move, moves)}</strong> {move === moves && `· ${result}`}
          </p>
          <p class="muted">
            {move > 0 && captionOf(session.game, at(moments, move - 1).table, moment.table, text.value)}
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
        <a class="button" href={makeGameLink(session.game, session.deal.name, { ...session.options, again: 1 })}>
          {say.playDeal}
        </a>
      </div>
    </Dialog>
  );
}
