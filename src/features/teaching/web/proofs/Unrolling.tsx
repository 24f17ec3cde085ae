import './unrolling.css';
import type { JSX } from 'preact';
import { at, KING, PACK, rankOf } from '../../../../cards/card.ts';
import { text } from '../../../../web/page/language.ts';
import { ClockBoard } from '../../../../web/table/drawings/ClockBoard.tsx';
import type { ShownGame } from '../../shown-game.ts';
import { Chip } from './Chip.tsx';

interface Props {
  readonly game: ShownGame;
  readonly turned: number;
}

const ACROSS = 13;
const [WIDE, HIGH] = [46, 68];

export function GameClock({ game, turned }: Props): JSX.Element {
  const table = at(game.tables, turned);
  return (
    <div class="game-clock" aria-hidden="true">
      <ClockBoard
        round
        table={table}
        deal={game.deal.name}
        dealing={false}
        wanted={table.inPlay && rankOf(table.inPlay.face)}
      />
    </div>
  );
}

/** The cards in the order that they are turned. Those that never are follow face down. */
export function CardLine({ game: { line }, turned }: Props): JSX.Element {
  return (
    <svg class="card-line" viewBox={`-26 -36 ${ACROSS * WIDE + 6} ${4 * HIGH + 4}`} aria-hidden="true">
      {PACK.map((_, i) => {
        const card = i < turned ? line[i] : undefined;
        const place = { x: (i % ACROSS) * WIDE, y: Math.floor(i / ACROSS) * HIGH };
        const outline = (look: string) => (
          <rect class={look} x={place.x - 21} y={place.y - 29} width="42" height="58" rx="5" />
        );
        return (
          <g key={i}>
            {outline(i === PACK.length - 1 ? 'line-last' : 'line-place')}
            {card && rankOf(card) === KING && outline('line-king')}
            {(card || turned === line.length) && <Chip key={card} card={card} {...place} />}
          </g>
        );
      })}
    </svg>
  );
}

/** What the latest card does, or how the game ended. */
export function lineCaption({ game: { line }, turned }: Props): string {
  const { odds, play } = text.value;
  if (turned === line.length) return odds.lineResult(turned);
  return turned === 0 ? play.startInCentre : play.turned(at(line, turned - 1));
}
