// The lesson's table. Everything on it is placed in table units from the middle of the dial.
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CENTRE, pileNumber } from '../../../games/table.ts';
import type { Lesson, Scene } from '../../../session/learning/lesson.ts';
import { type Point, polar } from '../../board/layout.ts';
import { dialLayout, withStand } from '../../board/piles.ts';
import { text } from '../../page/language.ts';
import { Board } from '../../table/drawings/Board.tsx';
import { CardFace } from '../../table/drawings/CardFace.tsx';
import { Dial } from '../../table/drawings/Dial.tsx';
import { hourTargets } from '../../table/hours.ts';
import { Picture, Sign, StickerClock, Time } from './pictures.tsx';

const DIAL = 772;
const CARD_SCALE = 2.3;
/** The whole scene, the dial's corner within it, and the places of the large card, the companion and the words. */
const PLANS = {
  tall: {
    width: 790,
    height: 1370,
    left: 9,
    top: 84,
    stand: { x: 70, y: 580 },
    perch: { x: -230, y: 625 },
    words: { x: 0, y: 825 },
  },
  wide: {
    width: 1560,
    height: 800,
    left: 40,
    top: 14,
    stand: { x: 850, y: -30 },
    perch: { x: 560, y: 30 },
    words: { x: 740, y: 250 },
  },
} as const;

interface SpotProps extends Point {
  readonly size: number;
  readonly class: string;
  readonly angle?: number;
  readonly children: ComponentChildren;
}

function Spot({ x, y, size, angle = 0, class: look, children }: SpotProps) {
  return (
    <div class={`spot ${look}`} style={{ '--x': x, '--y': y, '--size': size, '--angle': `${angle}deg` }}>
      {children}
    </div>
  );
}

/** At an hour it points from the middle, like the clock's own hand, and so covers neither number nor pile. */
function Finger({ at, stand }: { readonly at: number | 'card'; readonly stand: Point }) {
  const outward = at !== 'card' && at !== CENTRE;
  const place = outward ? polar(at, 42) : at === CENTRE ? { x: 34, y: 78 } : { x: stand.x + 168, y: stand.y + 70 };
  return (
    <Spot {...place} size={140} angle={outward ? at * 30 : at === CENTRE ? -20 : -65} class="finger">
      <Picture name="finger" />
    </Spot>
  );
}

/** The pile whose slice of the dial a pointer is over. A numeral lies nearer the centre than its own pile. */
function pileUnder(pointer: PointerEvent | undefined): number | undefined {
  const element = pointer && document.elementFromPoint(pointer.clientX, pointer.clientY);
  return Number(element?.getAttribute('data-target')) || undefined;
}

interface Props {
  readonly lesson: Lesson;
  readonly scene: Scene;
  readonly round: string;
  /** The room's width ÷ height. */
  readonly aspect: number;
  readonly face: string;
  readonly stickers: readonly number[];
  readonly words: string;
  /** Stands in the large card's place at the end. */
  readonly again: ComponentChildren;
}

export function Stage({ lesson, scene, round, aspect, face, stickers, words, again }: Props): JSX.Element {
  const { kind, rank, table, card, whose, number, finger, lit } = scene;
  const { width, height, left, top, stand, perch, ...plan } = PLANS[aspect > 1.05 ? 'wide' : 'tall'];
  const release = useRef<PointerEvent>(undefined);
  const striking = kind === 'time' || kind === 'stroke';
  const over = kind === 'end' || kind === 'sticker' || kind === 'again';
  const plain = dialLayout(table);
  const layout = kind === 'carry' ? plain : withStand(plain, { ...stand, angle: 0, scale: CARD_SCALE }, false);

  const targets = hourTargets(table, layout, text.value, {
    press: (hour) => lesson.send(hour),
    drop: (nearest) => lesson.send((card && pileUnder(release.current)) ?? nearest),
    look: (hour) => (lit && hour === rank ? 'lit' : undefined),
    held: card && { label: text.value.cards.card(card), press: () => lesson.hear() },
  }).map(({ drag, ...target }) => ({
    ...target,
    drag: drag && whose === 'hers' ? { ...drag, ...(card && { start: () => lesson.pickUp() }) } : undefined,
  }));

  const visited =
    whose === 'companion' &&
    (kind === 'carry' && table.inPlay ? pileNumber(table.inPlay.from) : kind === 'home' && rank);
  const companion = visited ? polar(visited, visited === CENTRE ? 0 : 128) : perch;
  const signed = kind === 'way' || kind === 'time' ? rank : number;
  const down = Math.max(height, width / aspect);
  const across = down * aspect;
  const box = {
    left: `${(100 * (left + (across - width) / 2)) / across}%`,
    top: `${(100 * (top + (down - height) / 2)) / down}%`,
    width: `${(100 * DIAL) / across}%`,
    height: `${(100 * DIAL) / down}%`,
  };

  return (
    <div
      class={`dial-box ${over ? 'over' : ''}`}
      style={box}
      data-beat={kind}
      data-whose={whose}
      onPointerUpCapture={(event) => (release.current = event)}
    >
      <Board
        table={table}
        layout={layout}
        deal={round}
        dealing={kind === 'begin'}
        targets={over ? [] : targets}
        under={<Dial table={table} layout={layout} wanted={typeof finger === 'number' ? finger : undefined} />}
        over={striking && <Time hour={rank} />}
      >
        {!over && (
          <Spot {...stand} size={100 * CARD_SCALE} class="stand">
            {striking ? (
              <Picture key={number} name="bell" class={number ? `swing-${number % 2}` : ''} />
            ) : kind === 'home' && whose === 'hers' ? (
              <Picture key="star" name="star" class="praise" />
            ) : (
              <Picture key="face" name={face} class="waiting-face" />
            )}
          </Spot>
        )}
        {card && number !== undefined && (
          <Spot {...stand} size={100 * CARD_SCALE} class="counting">
            <CardFace card={card} counted={number} />
          </Spot>
        )}
        {/* She sees the clock that she finished first, and it stays if she has no sticker to be shown. */}
        {over && kind !== 'end' && stickers.length > 0 && (
          <Spot x={0} y={0} size={DIAL + 8} class="prize">
            <StickerClock stickers={stickers} newest={kind === 'sticker' ? rank : undefined} />
          </Spot>
        )}
        {over && (
          <Spot {...stand} size={270} class="afterwards">
            {kind === 'again' ? (
              again
            ) : (
              <Picture key={rank} name={kind === 'end' ? 'star' : `sticker-${rank}`} class="praise" />
            )}
          </Spot>
        )}
        <Spot
          {...companion}
          size={visited ? 130 : 230}
          class={`companion ${over || (kind === 'home' && !visited) ? 'glad' : ''}`}
        >
          <Picture name="companion" />
        </Spot>
        {Boolean(signed) && (
          <Spot x={perch.x + 30} y={perch.y - 175} size={130} class="said">
            <Sign number={signed as number} letter={kind === 'way'} />
          </Spot>
        )}
        {finger && <Finger at={finger} stand={stand} />}
        <Spot {...plan.words} size={700} class="caption">
          {words && <p>{words}</p>}
        </Spot>
      </Board>
    </div>
  );
}
