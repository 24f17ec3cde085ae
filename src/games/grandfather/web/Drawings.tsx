import './drawings.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at, type Card, indexOfRank, KING, rankOf, suitOf } from '../../../cards/card.ts';
import { spotsOf } from '../../../engine/changes.ts';
import type { Move } from '../../../engine/rules.ts';
import { HOURS, hourName, isHour, type PileName, pileAt, pileNumber, type Table } from '../../../engine/table.ts';
import { svgTransform } from '../../../web/board/layout.ts';
import { SUIT_PATHS } from '../../../web/board/suits.ts';
import { DialFace, Numeral } from '../../../web/table/drawings/Dial.tsx';
import { SketchArrow } from '../../../web/table/drawings/Steps.tsx';
import { FOUNDATIONS, parseGrandfatherMove } from '../rules.ts';
import { neededAt } from '../solver/runs.ts';
import { type GrandfatherLayout, TAG } from './layout.ts';

interface Drawing {
  readonly table: Table;
  readonly layout: GrandfatherLayout;
}

/** The card that an hour needs, as a tag around the origin. */
export function Need({ card }: { readonly card: Card }): JSX.Element {
  const ten = rankOf(card) === 10;
  return (
    <g class="need" data-need={card}>
      <rect x={-TAG.width / 2} y={-TAG.height / 2} {...TAG} rx="14" />
      <g class={`face suit-${suitOf(card)}`}>
        <text x={ten ? -17 : -16} y="15.5" letter-spacing={ten ? -4 : 0}>
          {indexOfRank(rankOf(card))}
        </text>
        <path d={SUIT_PATHS[suitOf(card)]} transform={`translate(${ten ? 23 : 19} 0) scale(.32)`} />
      </g>
    </g>
  );
}

export function Needs({ table, layout }: Drawing): ComponentChildren {
  return HOURS.map((hour) => {
    const card = neededAt(table, hourName(hour));
    return (
      <g key={hour} transform={svgTransform(layout.tag(hour))}>
        {card && <Need card={card} />}
      </g>
    );
  });
}

function SquatCase({ layout }: Pick<Drawing, 'layout'>) {
  const { dial, tag } = layout;
  return (
    <g class="squat-case">
      <g transform={svgTransform(dial)}>
        <path d="M-400 177Q-422 177-422 155V-41Q-422-63-400-63H-280Q-258-63-258-85V-145Q-258-177-226-177H226Q258-177 258-145V-85Q258-63 280-63H400Q422-63 422-41V155Q422 177 400 177Z" />
        <circle r="52" />
      </g>
      {HOURS.map((hour) => (
        <g key={hour} transform={svgTransform(tag(hour))}>
          <rect x="-60" y="-89" width="102" height="116" rx="14" />
          <text y="-42">{hour}</text>
        </g>
      ))}
    </g>
  );
}

/** The dial, and an outline under every pile. */
export function Under({ table, layout, wanted }: Drawing & { readonly wanted?: number | undefined }): JSX.Element {
  const face = useMemo(() => <DialFace />, []);
  return (
    <g class={layout.cleared ? 'cleared' : ''}>
      {layout.squat ? (
        <SquatCase layout={layout} />
      ) : (
        <g transform={svgTransform(layout.dial)}>
          {face}
          <g transform={layout.cleared ? undefined : 'scale(.76)'}>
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
        </g>
      )}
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
