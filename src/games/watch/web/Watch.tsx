import type { JSX } from 'preact';
import { CENTRE, HOURS, hourName } from '../../../engine/table.ts';
import { zoneAt } from '../../../web/board/layout.ts';
import type { PileLayout } from '../../../web/board/piles.ts';
import type { Target } from '../../../web/board/targets.ts';
import { useHost } from '../../../web/platform/host.ts';
import { guarded } from '../../../web/table/hours.ts';
import type { GameProps } from '../../../web/table/presentation.ts';
import { usePresenter } from '../../../web/table/presenter.ts';
import { useGuard } from '../../../web/ui/guard.ts';
import { ClockTable, type DecisionLook } from '../../clock/web/ClockTable.tsx';
import { presentWatch, type SecondChance } from '../presenter.ts';
import { onTray, Tray, trayFrame } from './Tray.tsx';

/** The choice takes two presses, a pile and then one of its cards, so that each is large enough for a finger. */
export function Watch(props: GameProps): JSX.Element {
  const { text, keyboard, inRows } = useHost();
  const { table } = props.view.snapshot;
  const scene = usePresenter(props, presentWatch);
  // The cards come up under the finger that chose their pile.
  const guard = useGuard(scene.secondChance?.opened?.toString());
  const trayScale = inRows.value ? 0.9 : 1.1;

  function lookOf({ candidates, opened, open }: SecondChance): DecisionLook {
    const cardsAt = (hour: number) => candidates.filter((card) => card.hour === hour);
    const piles = (layout: PileLayout): Target[] =>
      HOURS.filter((hour) => cardsAt(hour).length > 0).map((hour) => ({
        key: String(hour),
        label: text.value.watch.pile(hour, cardsAt(hour).length),
        zone: { ...layout.zone(hour), width: 112 },
        press: () => open(hour),
      }));
    const board = {
      // The King waits in the centre, out of the way of the fans.
      table: { ...table, inPlay: table.inPlay && { ...table.inPlay, from: hourName(CENTRE) } },
      arrange: onTray(opened, trayScale),
      targets: piles,
    };
    if (!opened) return { board };

    const of = cardsAt(opened).length;
    const cards = cardsAt(opened).map(
      ({ depth, label, suggested, press }): Target => ({
        // The top card keeps its pile's button, and so the keyboard's focus.
        key: depth === of - 1 ? String(opened) : `${opened}.${depth + 1}`,
        label,
        zone: zoneAt(trayFrame(depth, of, trayScale), 106, 146),
        look: suggested ? 'lit' : undefined,
        press() {
          keyboard.returnSpace();
          press();
        },
      }),
    );
    return {
      card: table.inPlay?.face,
      board: {
        ...board,
        over: () => <Tray hour={opened} of={of} scale={trayScale} />,
        targets: () => guarded(cards, guard),
        ...(guard.waiting && { waiting: true }),
      },
    };
  }

  const decision = scene.secondChance && lookOf(scene.secondChance);
  return <ClockTable {...props} scene={scene} decision={decision} reason={scene.reason} />;
}
