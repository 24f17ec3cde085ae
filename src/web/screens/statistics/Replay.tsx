import './replay.css';
import { StepBack, StepForward } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at, rankOf } from '../../../cards/card.ts';
import { changesBetween } from '../../../games/changes.ts';
import { isHour, pileNumber, type Table } from '../../../games/table.ts';
import { movesPlayed, play, type Session, seek, tableOf } from '../../../session/session.ts';
import { narrateMove } from '../../../text/narration.ts';
import { spread } from '../../board/piles.ts';
import { text } from '../../page/language.ts';
import { makeGameLink } from '../../platform/links.ts';
import { ClockBoard, type ClockBoardProps } from '../../table/drawings/ClockBoard.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';

// A game whose table is not a clock brings a board of its own.
const files = import.meta.glob<ComponentType<ClockBoardProps>>('../../games/*/replay.tsx', { import: 'ReplayBoard' });
const BOARDS = new Map(Object.entries(files).map(([path, load]) => [path.split('/')[2], lazy(load)]));

function tablesOf(session: Session): readonly Table[] {
  const steps = [seek(session, 0)];
  for (const move of movesPlayed(session)) steps.push(play(at(steps, -1), move));
  return steps.map(tableOf);
}

/** A move that turns no card is told by where the cards went. */
function describe(before: Table, after: Table): string {
  const say = text.value.statistics;
  const moved = changesBetween(before, after).flatMap(({ from, to }) => {
    if (!to.face || (from.pile === to.pile && from.part === to.part)) return [];
    const place = pileNumber(to.pile);
    return isHour(to.pile) ? say.toHour(to.face, place) : say.toColumn(to.face, place);
  });
  const turned = after.inPlay || before.inPlay;
  return (turned && narrateMove(before, after, text.value)) || moved.join(' ');
}

interface Props {
  readonly session: Session;
  readonly title: string;
  readonly result: string;
}

/** Steps through a game of the history. Nothing done here is saved. */
export function Replay({ session, title, result }: Props): JSX.Element {
  const say = text.value.statistics;
  const tables = useMemo(() => tablesOf(session), [session]);
  const [move, setMove] = useState(0);
  const moves = session.cursor;
  const step = (by: number) => setMove((now) => Math.max(0, Math.min(moves, now + by)));
  const table = at(tables, move);
  const Board = BOARDS.get(session.game) ?? ClockBoard;
  return (
    <Dialog title={title}>
      <div class="replay">
        <div class="felt">
          <Board
            table={table}
            deal={session.deal.name}
            dealing={false}
            wanted={table.inPlay && rankOf(table.inPlay.face)}
            arrange={table.piles.some(({ waiting }) => waiting.some(({ face }) => face)) ? spread : undefined}
          />
        </div>
        <div class="caption" aria-live="polite" aria-atomic="true">
          <p>
            <strong>{say.position(move, moves)}</strong> {move === moves && `· ${result}`}
          </p>
          <p class="muted">{move > 0 && describe(at(tables, move - 1), table)}</p>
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
        <a class="button" href={makeGameLink(session.game, session.deal.name, session.options)}>
          {say.playDeal}
        </a>
      </div>
    </Dialog>
  );
}
