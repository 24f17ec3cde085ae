import './untangling.css';
import type { JSX } from 'preact';
import { at, type Deck } from '../../../../cards/card.ts';
import { CENTRE } from '../../../../engine/table.ts';
import { arrowsOf, loopsOf } from '../../../../games/clock/loops.ts';
import { type Point, polar } from '../../../../web/board/layout.ts';
import { text } from '../../../../web/page/language.ts';
import { untangle } from '../../untangle.ts';
import { Chip } from './Chip.tsx';
import { useGlide } from './glide.ts';

/** The first twelve steps draw an arrow each. This one untangles them. */
export const UNTANGLED = 13;

interface Props {
  readonly deck: Deck;
  readonly step: number;
}

const [WIDTH, HEIGHT, HOURS, CARDS, DISC] = [680, 560, 180, 243, 22];

const between = (a: number, b: number, part: number) => a + (b - a) * part;

function towards(from: Point, to: Point, distance: number): Point {
  const part = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: between(from.x, to.x, part), y: between(from.y, to.y, part) };
}

interface ArrowProps {
  readonly from: Point;
  readonly to: Point;
  /** From the middle of the straight way to the point that the arrow bends towards. */
  readonly bend: Point;
  readonly look: string;
}

function Arrow({ from, to, bend, look }: ArrowProps): JSX.Element {
  // An hour that points to itself goes out on one side and comes back on the other.
  const spread = from.x === to.x && from.y === to.y ? 0.65 : 0;
  const pull = (side: number) => ({
    x: (from.x + to.x) / 2 + bend.x + side * spread * bend.y,
    y: (from.y + to.y) / 2 + bend.y - side * spread * bend.x,
  });
  const [out, back] = [pull(1), pull(-1)];
  const [start, end] = [towards(from, out, DISC), towards(to, back, DISC + 12)];
  const angle = (Math.atan2(to.y - back.y, to.x - back.x) * 180) / Math.PI;
  const through = spread ? `C${out.x} ${out.y} ${back.x} ${back.y}` : `Q${out.x} ${out.y}`;
  return (
    <g class={`tangle-arrow ${look}`}>
      <path d={`M${start.x} ${start.y}${through} ${end.x} ${end.y}`} />
      <polygon points="11,0 -7,-9 -7,9" transform={`translate(${end.x} ${end.y}) rotate(${angle})`} />
    </g>
  );
}

/** An arrow from each hour to the pile of its bottom card, which then leave the dial for a tree and its loops. */
export function Untangling({ deck, step }: Props): JSX.Element {
  const arrows = arrowsOf(deck);
  const loops = loopsOf(arrows);
  const places = untangle(arrows, loops);
  const part = useGlide(step >= UNTANGLED ? 1 : 0, 1600);
  const deepest = Math.max(...[...places.values()].map(({ depth }) => depth));
  const lowest = Math.max(...[...places.values()].map(({ row }) => row));
  const across = Math.min(130, (WIDTH - (loops.length ? 150 : 60)) / (deepest || 1));
  const down = Math.min(95, (HEIGHT - 70) / (lowest || 1));

  function pointOf(pile: number): Point {
    const { depth = 0, row = 0 } = places.get(pile) ?? {};
    const round = polar(pile, pile === CENTRE ? 0 : HOURS);
    const x = (depth - deepest / 2) * across + (loops.length ? 30 : 0);
    return { x: between(round.x, x, part), y: between(round.y, (row - lowest / 2) * down, part) };
  }

  function bendOf(hour: number, target: number): Point {
    const [from, to] = [polar(hour, HOURS), polar(target, HOURS)];
    // On the dial an arrow bows inwards, clear of the hours between, and keeps left of one that comes the other way.
    const [inwards, left] = target === CENTRE ? [0, 0] : [hour === target ? 0.26 : 0.2, 0.1];
    const round = {
      x: (to.y - from.y) * left - (from.x + to.x) * inwards,
      y: (from.x - to.x) * left - (from.y + to.y) * inwards,
    };
    const closes = loops.some((loop) => loop.at(-1) === hour);
    return { x: between(round.x, closes ? -95 : 0, part), y: between(round.y, 0, part) };
  }

  function lookOf(pile: number): string {
    if (pile === CENTRE) return 'home';
    if (step < UNTANGLED) return pile === step ? 'latest' : '';
    return places.get(pile)?.root === CENTRE ? 'home' : loops.flat().includes(pile) ? 'looped' : 'stuck';
  }

  return (
    <svg class="tangle" viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <g opacity={Math.max(0, 1 - 3 * part)}>
        <circle class="tangle-dial" r={HOURS} />
        {arrows.map((_, i) => (
          <Chip key={i} card={at(deck, i)} {...polar(i + 1, CARDS)} scale={1.1} />
        ))}
      </g>
      {arrows.slice(0, step).map((target, i) => (
        <Arrow key={i} from={pointOf(i + 1)} to={pointOf(target)} bend={bendOf(i + 1, target)} look={lookOf(i + 1)} />
      ))}
      {[...places.keys()].map((pile) => {
        const { x, y } = pointOf(pile);
        return (
          <g key={pile} class={`tangle-pile ${lookOf(pile)}`} transform={`translate(${x} ${y})`}>
            <circle r={DISC} />
            <text y="10">{pile === CENTRE ? 'K' : pile}</text>
          </g>
        );
      })}
    </svg>
  );
}

/** What the latest arrow is, or what they all come to. */
export function arrowsCaption({ deck, step }: Props): string {
  const { odds } = text.value;
  if (step >= UNTANGLED) return odds.arrowsResult(loopsOf(arrowsOf(deck)).length);
  return step === 0 ? odds.bottomCards : odds.arrow(step, at(deck, step - 1));
}
