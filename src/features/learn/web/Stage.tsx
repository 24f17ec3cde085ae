// The lesson's table: it draws one scene, and passes the child's presses to the tutor.
import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import { countsOf } from '../../../engine/counts.ts';
import { CENTRE } from '../../../engine/table.ts';
import { type Point, polar, within } from '../../../web/board/layout.ts';
import { text } from '../../../web/page/language.ts';
import { Board } from '../../../web/table/drawings/Board.tsx';
import { CardFace } from '../../../web/table/drawings/CardFace.tsx';
import { hourTargets } from '../../../web/table/hours.ts';
import { isOnClock } from '../mastery.ts';
import type { Scene, Tutor } from '../tutor.ts';
import { GrowingDial, Hands, Pocket } from './Clock.tsx';
import { dialBox, frameOf, HELD_SCALE, type LessonLayout, lessonLayout, POCKET, pilesOn, planFor } from './layout.ts';
import { Owl, Picture, prizeName, Sign } from './pictures.tsx';

interface SpotProps extends Point {
  readonly size: number;
  readonly class: string;
  readonly angle?: number;
  readonly children: ComponentChildren;
}

/** Stands something among the cards. Its place and width are in table units. */
function Spot({ x, y, size, angle = 0, class: look, children }: SpotProps) {
  return (
    <div class={`spot ${look}`} style={{ '--x': x, '--y': y, '--size': size, '--angle': `${angle}deg` }}>
      {children}
    </div>
  );
}

/** At an hour it points from the middle, like the clock's own hand, and so covers no number. */
function Finger({ target, cardHolder }: { readonly target: number | 'card'; readonly cardHolder: Point }) {
  const place =
    target === 'card'
      ? { x: cardHolder.x + 150, y: cardHolder.y + 40, angle: -75 }
      : target === CENTRE
        ? { x: 112, y: 62, angle: -60 }
        : { ...polar(target, 178), angle: target * 30 };
  return (
    <Spot {...place} size={130} class="finger">
      <Picture name="finger" />
    </Spot>
  );
}

function Pockets({ scene, hours }: { readonly scene: Scene; readonly hours: number }) {
  const { finished, hours: dealtHours } = countsOf(scene.table);
  return pilesOn({ hours }).map((hour) => {
    const frame = within(frameOf(hour), 0, POCKET.drop);
    const looks = [
      'pocket',
      finished.includes(hour) && 'finished',
      (scene.finger === hour || (scene.lit && scene.rank === hour)) && 'wanted',
      !isOnClock(hour, dealtHours) && 'new',
    ];
    return (
      <Spot key={hour} x={frame.x} y={frame.y} size={POCKET.size * frame.scale} class={looks.filter(Boolean).join(' ')}>
        <Pocket hour={hour} learning={!at(scene.progress.ranks, hour - 1).known} />
      </Spot>
    );
  });
}

/** What is seen in the large card's place while there is no card. */
function OnStand({ scene: { kind, number }, picture, prize }: Pick<Props, 'scene' | 'picture' | 'prize'>) {
  if (kind === 'time' || kind === 'stroke')
    return <Picture key={number} name="bell" class={number ? `swing-${number % 2}` : ''} />;
  if (kind === 'home') return <Picture key="star" name="star" class="praise" />;
  if (kind === 'end') return <Picture key="gift" name="gift" class="praise" />;
  if (kind === 'prize' || kind === 'grow') return <Picture key="prize" name={prizeName(prize)} class="prize" />;
  return <Picture key="child" name={picture} />;
}

function targetsOf({ table, card, lit, rank }: Scene, layout: LessonLayout, tutor: Tutor) {
  const send = (hour: number) => tutor.send(hour);
  const targets = hourTargets(table, layout, text.value, {
    press: send,
    drop: send,
    look: (hour) => (lit && hour === rank ? 'lit' : undefined),
    held: card && { label: text.value.cards.card(card), press: () => tutor.repeat() },
  });
  return targets
    .filter(({ key }) => key === 'card' || isOnClock(Number(key), countsOf(table).hours))
    .map(({ drag, ...target }) => ({
      ...target,
      drag: drag && card ? { ...drag, start: () => tutor.pickUp() } : drag,
    }));
}

interface Props {
  readonly tutor: Tutor;
  readonly scene: Scene;
  /** The round's id. */
  readonly round: string;
  /** The room's width ÷ height. */
  readonly aspect: number;
  /** The child's own. */
  readonly picture: string;
  readonly prize: number;
  readonly caption: string;
}

export function Stage({ tutor, scene, round, aspect, picture, prize, caption }: Props): JSX.Element {
  const { kind, rank, table, card, number, finger } = scene;
  const hours = kind === 'grow' ? rank : countsOf(table).hours;
  const plan = planFor(hours, aspect);
  const { cardHolder, owl } = plan;
  const layout = lessonLayout(plan, kind === 'begin');
  const over = kind === 'end' || kind === 'prize' || kind === 'grow';
  const signed = kind === 'way' || kind === 'time' ? rank : number;

  return (
    <div class="dial-box" style={dialBox(plan, aspect)} data-step={kind}>
      <Board
        table={table}
        layout={layout}
        deal={round}
        dealing={kind === 'begin'}
        targets={over ? [] : targetsOf(scene, layout, tutor)}
        under={<GrowingDial hours={hours} />}
        over={(kind === 'time' || kind === 'stroke') && <Hands hour={rank} />}
      >
        <Pockets scene={scene} hours={hours} />
        <Spot {...cardHolder} size={100 * HELD_SCALE} class="card-holder">
          <OnStand scene={scene} picture={picture} prize={prize} />
        </Spot>
        {card && number !== undefined && (
          <Spot {...cardHolder} size={100 * HELD_SCALE} class="counting">
            <CardFace card={card} counted={number} />
          </Spot>
        )}
        <Spot {...owl} size={190} class={`guide ${over || kind === 'home' ? 'glad' : ''}`}>
          <Owl />
        </Spot>
        {signed ? (
          <Spot x={owl.x + 10} y={owl.y - 150} size={115} class="said">
            <Sign number={signed} letter={kind === 'way'} />
          </Spot>
        ) : null}
        {finger && <Finger target={finger} cardHolder={cardHolder} />}
        <Spot {...plan.caption} class="caption">
          {caption && <p class="bubble">{caption}</p>}
        </Spot>
      </Board>
    </div>
  );
}
