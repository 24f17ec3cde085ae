import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { bestExchange } from '../../../analysis/watch.ts';
import { countsOf } from '../../../games/counts.ts';
import { CENTRE, HOURS, hourName, pileAt } from '../../../games/table.ts';
import { makeWatchMove, parseWatchMove } from '../../../games/watch.ts';
import { zoneAt } from '../../board/layout.ts';
import type { PileLayout } from '../../board/piles.ts';
import type { Target } from '../../board/targets.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { ClockGame, type Decision } from '../../table/ClockGame.tsx';
import { withHelp } from '../../table/commentary.ts';
import { guarded, hourKeys } from '../../table/hours.ts';
import { useMomentState } from '../../table/moment-state.ts';
import type { GameProps } from '../../table/presentation.ts';
import { useGuard } from '../../ui/guard.ts';
import { reasonFor } from './reason.ts';
import { onTray, Tray, trayFrame } from './Tray.tsx';

/** The choice takes two presses, a pile and then one of its cards, so that each is large enough for a finger. */
export function Watch({ controller, view }: GameProps): JSX.Element {
  const { text, announce, keyboard, inRows } = useHost();
  const { moment } = view;
  const { table, outcome } = moment;
  const say = text.value.watch;
  const best = bestExchange(table);
  const advice = best ? say.best(best.hour, best.chance.wins, best.chance.of) : '';
  const exchanged = moment.played.some(parseWatchMove);
  const [opened, setOpened] = useMomentState<number>(moment);
  const hinted = view.hints > 0 && opened === best?.hour;
  // The cards come up under the finger that chose their pile.
  const guard = useGuard(opened?.toString());
  const size = (hour: number) => pileAt(table, hourName(hour)).waiting.length;
  const trayScale = inRows.value ? 0.9 : 1.1;

  function open(hour: number) {
    if (hour === CENTRE || size(hour) === 0) return;
    setOpened(hour);
    announce(`${say.pile(hour, size(hour))}.`, say.which, say.marks);
  }

  function close() {
    setOpened(undefined);
    announce(say.choose);
  }

  function hint() {
    controller.hint();
    setOpened(best?.hour);
    announce(advice);
  }

  function take(move: string) {
    keyboard.returnSpace();
    controller.play(move);
  }

  useKeys(best ? { ...hourKeys(open), h: hint, escape: opened ? close : undefined } : {});

  const piles = (layout: PileLayout): Target[] =>
    HOURS.filter(size).map((hour) => ({
      key: String(hour),
      label: say.pile(hour, size(hour)),
      zone: { ...layout.zone(hour), width: 112 },
      press: () => open(hour),
    }));

  function choice(): Decision | undefined {
    if (!best || !table.inPlay) return undefined;
    const king = table.inPlay.face;
    const always = {
      narration: `${text.value.cards.card(king)}.`,
      aside: { label: text.value.shell.hint, icon: Lightbulb, press: hint },
    };
    const board = {
      // The King waits in the centre, out of the way of the fans.
      table: { ...table, inPlay: { ...table.inPlay, from: hourName(CENTRE) } },
      arrange: onTray(opened, trayScale),
      targets: piles,
    };
    if (!opened)
      return { ...always, title: say.title, detail: say.choose, primary: { label: '', press: undefined }, board };

    const of = size(opened);
    const cards = Array.from({ length: of }, (_, depth): Target => {
      const move = makeWatchMove(king, opened, depth);
      return {
        // The top card keeps its pile's button, and so the keyboard's focus.
        key: depth === of - 1 ? String(opened) : `${opened}.${depth + 1}`,
        label: say.card(opened, depth, of),
        zone: zoneAt(trayFrame(depth, of, trayScale), 106, 146),
        look: hinted && move === best.move ? 'lit' : undefined,
        press: () => take(move),
      };
    });
    return {
      ...always,
      title: say.which,
      detail: hinted ? advice : say.marks,
      card: king,
      primary: hinted ? { label: say.take, press: () => take(best.move) } : { label: say.otherPile, press: close },
      board: {
        ...board,
        over: () => <Tray hour={opened} of={of} scale={trayScale} />,
        targets: () => guarded(cards, guard),
        ...(guard.waiting && { waiting: true }),
      },
    };
  }

  const count = countsOf(table);
  const ending =
    outcome === 'won'
      ? { title: text.value.play.won, detail: withHelp(say.wonDetail(exchanged), view, text.value) }
      : { title: text.value.play.lost(count), detail: say.lostDetail(count.waiting) };
  return (
    <ClockGame
      controller={controller}
      view={view}
      decision={choice()}
      ending={ending}
      reason={outcome === 'lost' ? reasonFor(moment, say) : undefined}
      lastKingEnds={exchanged}
    />
  );
}
