import './drawings.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { neededAt } from '../../../analysis/solver/runs.ts';
import { at, type Card, indexOfRank, KING, rankOf, suitOf } from '../../../cards/card.ts';
import { spotsOf } from '../../../games/changes.ts';
import type { Move } from '../../../games/game.ts';
import { FOUNDATIONS, parseGrandfatherMove } from '../../../games/grandfather.ts';
import { hourName, isHour, type PileName, pileAt, pileNumber, type Table } from '../../../games/table.ts';
import { svgTransform } from '../../board/layout.ts';
import { HOURS } from '../../board/piles.ts';
import { SUIT_PATHS } from '../../board/suits.ts';
import { DialFace, Numeral } from '../../table/drawings/Dial.tsx';
import { SketchArrow } from '../../table/drawings/Steps.tsx';
import type { GrandfatherLayout } from './layout.ts';

interface Drawing {
  readonly table: Table;
  readonly layout: GrandfatherLayout;
}

/** The card that an hour needs, as a tag over the foot of its pile. */
export function Need({ card }: { readonly card: Card }): JSX.Element {
  const ten = rankOf(card) === 10;
  return (
    <g class="need" data-need={card}>
      <rect x="-53" y="14" width="106" height="60" rx="16" />
      <g class={`face suit-${suitOf(card)}`}>
        <text x={ten ? -21 : -19} y="61" letter-spacing={ten ? -4 : 0}>
          {indexOfRank(rankOf(card))}
        </text>
        <path d={SUIT_PATHS[suitOf(card)]} transform={`translate(${ten ? 28 : 23} 44) scale(.38)`} />
      </g>
    </g>
  );
}

export function Needs({ table, layout }: Drawing): ComponentChildren {
  return HOURS.map(hourName).map((hour) => {
    const card = neededAt(table, hour);
    return (
      <g key={hour} transform={svgTransform(layout.frame(hour, 0))}>
        {card && <Need card={card} />}
      </g>
    );
  });
}

/** The dial, and an outline under every pile. */
export function Under({ table, layout, wanted }: Drawing & { readonly wanted?: number | undefined }): JSX.Element {
  const face = useMemo(() => <DialFace />, []);
  return (
    <g class={layout.cleared ? 'cleared' : ''}>
      <g transform={svgTransform(layout.dial)}>
        {face}
        {HOURS.map((hour) => (
          <Numeral
            key={hour}
            hour={hour}
            placed={pileAt(table, hourName(hour)).placed.length - 1}
            suits={(hour + KING - rankOf(at(FOUNDATIONS, hour - 1))) % KING}
            wanted={hour === wanted}
          />
        ))}
      </g>
      {table.piles
        .filter(({ name }) => isHour(name) || !layout.cleared)
        .map(({ name }) => {
          const finished = isHour(name) && !neededAt(table, name);
          const margin = finished ? 6 : -2;
          return (
            <g key={name} class={`slot ${finished ? 'finished' : ''}`} transform={svgTransform(layout.frame(name, 0))}>
              <rect x={-50 - margin} y={-70 - margin} width={100 + 2 * margin} height={140 + 2 * margin} rx="11" />
              {!isHour(name) && <text y="-78">{pileNumber(name)}</text>}
            </g>
          );
        })}
    </g>
  );
}

const ARROW_SCALE = 3.5;

export function HintArrow({ table, layout, move }: Drawing & { readonly move: Move }): ComponentChildren {
  const { card, to } = parseGrandfatherMove(move);
  const from = spotsOf(table).find(({ face }) => face === card);
  if (!from) return null;
  const end = (pile: PileName) => {
    const { x, y } = layout.frame(pile, Math.max(0, pileAt(table, pile).waiting.length - 1));
    return [x / ARROW_SCALE, y / ARROW_SCALE] as const;
  };
  return ['hint-shadow', 'hint-arrow'].map((look) => (
    <g key={look} class={look} transform={`scale(${ARROW_SCALE})`}>
      <SketchArrow from={end(from.pile)} to={end(to)} bow={pileNumber(from.pile) > 4 ? 10 : -10} />
    </g>
  ));
}
