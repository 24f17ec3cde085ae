// A table with a real pack on it, seen from above. It is plain SVG, so the guide can show and print it too.
import './real-table.css';
import type { ComponentChildren, JSX } from 'preact';
import { type Card, rankOf } from '../../../cards/card.ts';
import { countsOf } from '../../../engine/counts.ts';
import { CENTRE, HOURS, type Pile, pileNumber, type Table } from '../../../engine/table.ts';
import { CARD_WIDTH, type Frame, type Point, polar, within } from '../../../web/board/layout.ts';
import { SketchArrow, SketchCard } from '../../../web/table/drawings/Steps.tsx';
import { type RealStep, tableAtStep } from '../real-cards.ts';

const PILE_RADIUS = 278;
const NUMBER_RADIUS = 166;
/** Arrows are drawn for a small picture, and this one is larger by so much. */
const ARROW_SCALE = 3;
/** Just outside the picture, at the player's right. */
const HAND: Point = { x: 470, y: 470 };

function pileFrame(hour: number): Frame {
  if (hour === CENTRE) return { x: 0, y: 0, angle: 0, scale: 1 };
  return { ...polar(hour, PILE_RADIUS), angle: hour * 30, scale: 1 };
}

function CardAt({ frame, face }: { readonly frame: Frame; readonly face?: Card | undefined }): JSX.Element {
  const { x, y, angle, scale } = frame;
  return (
    <SketchCard
      {...(face && { card: face })}
      x={Math.round(x)}
      y={Math.round(y)}
      angle={angle}
      width={scale * CARD_WIDTH}
    />
  );
}

interface ArrivalProps {
  readonly from: Point;
  readonly to: Point;
  /** How many cards go before this one. */
  readonly turn: number;
  readonly children: ComponentChildren;
}

/** Moves a card to where it is drawn. */
function Arrival({ from, to, turn, children }: ArrivalProps): JSX.Element {
  return (
    <g class="real-arrival" style={{ '--x': `${from.x - to.x}px`, '--y': `${from.y - to.y}px`, '--turn': turn }}>
      {children}
    </g>
  );
}

function Arrow({ from, to, bow }: { readonly from: Point; readonly to: Point; readonly bow: number }): JSX.Element {
  const shrink = ({ x, y }: Point) => [x / ARROW_SCALE, y / ARROW_SCALE] as const;
  return (
    <g class="real-arrow" transform={`scale(${ARROW_SCALE})`}>
      <SketchArrow from={shrink(from)} to={shrink(to)} bow={bow / ARROW_SCALE} />
    </g>
  );
}

function Shuffle(): JSX.Element {
  // A sunflower's spiral covers a disc evenly.
  const frames = Array.from({ length: 34 }, (_, i) => ({
    ...polar(i * 4.58, 42 * Math.sqrt(33 - i)),
    angle: i * 67,
    scale: 1,
  }));
  return (
    <>
      {frames.map((frame) => (
        <CardAt key={frame.angle} frame={frame} />
      ))}
      <Arrow from={polar(9.7, 375)} to={polar(11.3, 375)} bow={32} />
      <Arrow from={polar(3.7, 375)} to={polar(5.3, 375)} bow={32} />
    </>
  );
}

interface PileProps {
  readonly pile: Pile;
  /** The table of the step before. Cards that lay elsewhere then are moved into place. */
  readonly before: Table | undefined;
}

function PileOfCards({ pile, before }: PileProps): JSX.Element {
  const frame = pileFrame(pileNumber(pile.name));
  const dealtBefore = before ? countsOf(before).cards : Number.POSITIVE_INFINITY;
  // Of the face-up cards under a pile, only the topmost can be seen.
  const [home] = pile.placed;
  const homeFrame = within(frame, 0, pile.waiting.length > 0 ? -44 : -12);
  const homeCard = home && <CardAt frame={homeFrame} face={home.face} />;
  return (
    <>
      {home && before?.inPlay?.id === home.id ? (
        <Arrival from={pileFrame(pileNumber(before.inPlay.from))} to={homeFrame} turn={0}>
          {homeCard}
        </Arrival>
      ) : (
        homeCard
      )}
      {pile.waiting.map(({ id }, depth) => {
        const card = <CardAt key={id} frame={within(frame, 0, depth * 6)} />;
        if (id < dealtBefore) return card;
        return (
          <Arrival key={id} from={HAND} to={frame} turn={id - dealtBefore}>
            {card}
          </Arrival>
        );
      })}
    </>
  );
}

/** The card just turned, held over its pile, with an arrow to where it goes. */
function CardInPlay({ face, from }: NonNullable<Table['inPlay']>): JSX.Element {
  const [start, end] = [pileNumber(from), rankOf(face)];
  const near = (hour: number, other: number) => (hour === CENTRE ? polar(other, 74) : polar(hour, NUMBER_RADIUS - 42));
  return (
    <g class="real-in-play">
      <CardAt frame={{ ...pileFrame(start), angle: 0, scale: 1.25 }} face={face} />
      <Arrow from={near(start, end)} to={near(end, start)} bow={start === CENTRE || end === CENTRE ? 0 : -44} />
    </g>
  );
}

function Piles({ table, before }: { readonly table: Table; readonly before: Table | undefined }): JSX.Element {
  const { inPlay } = table;
  const { kings, suits, finished } = countsOf(table);
  const isOver = kings === suits;
  const marked = isOver ? finished : inPlay ? [rankOf(inPlay.face)] : [];
  const lastKings = isOver ? (table.piles.at(-1)?.placed ?? []) : [];
  return (
    <>
      {HOURS.map((hour) => {
        const { x, y } = polar(hour, NUMBER_RADIUS);
        return (
          <g key={hour} class={`real-hour ${marked.includes(hour) ? 'marked' : ''}`}>
            <circle cx={Math.round(x)} cy={Math.round(y)} r="30" />
            <text x={Math.round(x)} y={Math.round(y) + 14}>
              {hour}
            </text>
          </g>
        );
      })}
      {table.piles.slice(0, isOver ? -1 : CENTRE).map((pile) => (
        <PileOfCards key={pile.name} pile={pile} before={before} />
      ))}
      {lastKings.map(({ id, face }, i) => (
        <CardAt key={id} frame={{ x: (i - 1.5) * 32, y: 0, angle: (i - 1.5) * 6, scale: 1 }} face={face} />
      ))}
      {inPlay && <CardInPlay {...inPlay} />}
    </>
  );
}

interface Props {
  readonly step: RealStep;
  /** Shows the cards moving on from this step. Without it the picture is still. */
  readonly after?: RealStep | undefined;
}

export function RealTable({ step, after }: Props): JSX.Element {
  return (
    <svg class={`real-table ${after ? 'moving' : ''}`} data-step={step} viewBox="-405 -405 810 810" aria-hidden="true">
      <rect class="real-felt" x="-405" y="-405" width="810" height="810" rx="32" />
      {step === 'shuffle' ? <Shuffle /> : <Piles table={tableAtStep(step)} before={after && tableAtStep(after)} />}
      {step === 'firstRound' && <Arrow from={polar(1, 378)} to={polar(2.4, 378)} bow={26} />}
    </svg>
  );
}
