import './board.css';
import { spotsOf } from '../../engine/changes.ts';
import type { Table } from '../../engine/table.ts';
import { Cards } from './cards.ts';
import { paintsOf } from './dial.ts';
import { prepareFaces } from './face.ts';
import type { Layout, Point } from './layout.ts';
import { elementOf } from './markup.ts';
import { MOVE } from './motion.ts';
import { followPointer } from './pointer.ts';
import { type Target, Targets } from './targets.ts';

export interface View {
  readonly table: Table;
  readonly layout: Layout;
  /** When this changes, the cards are dealt afresh. */
  readonly deal: string;
  /** False shows a new deal in place, as for a game that is resumed. */
  readonly dealing?: boolean;
  /** Scales every duration; 0 for no motion. */
  readonly pace?: number;
  readonly targets?: readonly Target[];
  /** Marks every target as not ready yet. Presses are still passed on. */
  readonly waiting?: boolean;
}

/** Shows a table in an element, and animates from one table to the next. It knows no rules. */
export class Board {
  readonly #surface = elementOf(
    `<div class="surface">
      <svg class="layer" aria-hidden="true"><defs></defs><g></g></svg>
      <div class="cards" aria-hidden="true" translate="no"></div>
      <div class="among"></div>
      <svg class="layer over" aria-hidden="true"></svg>
      <div class="targets"></div>
      <div class="axes"><i></i><i></i><i></i></div>
    </div>`,
  );
  /** For a game's own SVG, in table units, under the cards and over them. */
  readonly under: Element = this.#part('g');
  readonly over: Element = this.#part('.over');
  /** For a game's own elements, such as the clock's hand. In their styles, `--unit` is one table unit. */
  readonly among: Element = this.#part('.among');

  readonly #layers = this.#surface.querySelectorAll('.layer');
  readonly #cards = new Cards(this.#part('.cards'));
  readonly #targets = new Targets(this.#part('.targets'));
  readonly #observer = new ResizeObserver(() => this.#fit());
  readonly #checkGrip = followPointer(this.#targets, {
    locate: (event) => this.#locate(event),
    lift: (ids) => this.#cards.lift(ids),
    letGo: () => {
      this.#cards.letGo();
      // By then the drop has made its move, if it makes one, and the cards go on from the hand.
      requestAnimationFrame(() => this.#view && this.show(this.#view));
    },
  });
  #view: View | undefined;
  #unit = 0;
  #figures: readonly HTMLImageElement[] | undefined;
  #preparing: ReturnType<typeof setTimeout> | undefined;

  /** Takes its place in an element of class `board`, and follows that element's size. */
  mount(element: HTMLElement): void {
    this.#part('defs').innerHTML = paintsOf(this.#surface);
    element.append(this.#surface);
    this.#observer.observe(element);
    // The first table comes first.
    this.#preparing = setTimeout(() => (this.#figures ??= prepareFaces()), 300);
  }

  show(view: View): void {
    const { table, layout, deal, dealing = true, pace = 1, targets = [], waiting = false } = view;
    const before = this.#view;
    this.#view = view;
    const reshaped = before?.layout.width !== layout.width || before.layout.height !== layout.height;
    if (reshaped) this.#fit();
    if (!before || (before.pace ?? 1) !== pace) this.#style({ '--pace': pace, '--move': `${MOVE * pace}ms` });
    this.#targets.show(targets, waiting);
    this.#checkGrip();
    const cards = spotsOf(table).map((spot) => ({ spot, pose: layout.pose(spot) }));
    if (before?.deal !== deal) this.#cards.deal(cards, layout.stock, dealing ? pace : 0);
    else this.#cards.show(cards, reshaped ? 0 : pace);
  }

  destroy(): void {
    this.#view = undefined;
    clearTimeout(this.#preparing);
    this.#observer.disconnect();
    this.#cards.finish();
    this.#targets.show([], false);
    this.#surface.remove();
  }

  /** Makes the surface the largest of the layout's shape that fits. */
  #fit(): void {
    const room = this.#surface.parentElement;
    if (!room || !this.#view) return;
    const { width, height } = this.#view.layout;
    const unit = Math.min(room.clientWidth / width, room.clientHeight / height);
    for (const layer of this.#layers) layer.setAttribute('viewBox', `${-width / 2} ${-height / 2} ${width} ${height}`);
    this.#style({ '--unit': `${unit}px`, width: `${width * unit}px`, height: `${height * unit}px` });
    if (unit !== this.#unit) this.#cards.resize(unit);
    this.#unit = unit;
  }

  /**
   * A pointer's place in table units. Somebody else's page may have scaled, zoomed or turned the board, so this goes by
   * where three marks appear on the screen: the middle, the middle of the right edge, and that of the bottom edge.
   */
  #locate({ clientX, clientY }: PointerEvent): Point {
    const { width = 0, height = 0 } = this.#view?.layout ?? {};
    const marks = [...this.#part('.axes').children].map((mark) => mark.getBoundingClientRect());
    const [middle, right, bottom] = marks as [DOMRect, DOMRect, DOMRect];
    const across = { x: (right.x - middle.x) / (width / 2), y: (right.y - middle.y) / (width / 2) };
    const down = { x: (bottom.x - middle.x) / (height / 2), y: (bottom.y - middle.y) / (height / 2) };
    const toScreen = new DOMMatrix([across.x, across.y, down.x, down.y, middle.x, middle.y]);
    return toScreen.inverse().transformPoint({ x: clientX, y: clientY });
  }

  #style(values: Readonly<Record<string, string | number>>): void {
    for (const [name, value] of Object.entries(values)) this.#surface.style.setProperty(name, String(value));
  }

  #part(selector: string): HTMLElement {
    return this.#surface.querySelector(selector) as HTMLElement;
  }
}
