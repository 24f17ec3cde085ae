import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { arrowsOf } from '../../../analysis/loops.ts';
import { bestPeekMove, loopsOnTable } from '../../../analysis/peek.ts';
import type { Card } from '../../../cards/card.ts';
import { TURN } from '../../../games/clock.ts';
import { makePeekMove, parsePeekMove } from '../../../games/peek.ts';
import { hourName, pileAt } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { dealLabel } from '../../../text/narration.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { ClockGame, type Decision } from '../../table/ClockGame.tsx';
import { withHelp } from '../../table/commentary.ts';
import { Arrows } from '../../table/drawings/Arrows.tsx';
import { useMomentState } from '../../table/moment-state.ts';
import type { Words } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { peeking, peekTargets } from './board.ts';
import { isLesson, loopsDealt, TAUGHT } from './puzzles.ts';

/** The steps of help. Each shows all that the one before did. */
const [ARROWS, LOOPS, BEST_MOVE] = [1, 2, 3];

export function Peek({ controller, view }: GameProps): JSX.Element {
  const { text, announce, settings } = useHost();
  const taught = settings(TAUGHT);
  const { moment } = view;
  const { round, table, before, outcome, cause, played } = moment;
  const say = text.value.peek;
  const exchanges = played.flatMap((move) => parsePeekMove(move) ?? []);
  const par = loopsDealt(round.session.deal).length;
  const score = say.score(exchanges.length, par);
  const started = played.includes(TURN);
  const lesson = !taught.value && isLesson(round.session.deal);
  const [chosen, setChosen] = useMomentState<Card>(moment);
  const [unready, setUnready] = useMomentState<true>(moment);
  const [asked, setAsked] = useState({ round: '', cursor: 0, step: 0 });
  // The arrows and loops stay drawn as the player goes on; a best move is shown once.
  const stepAsked =
    asked.round !== round.id ? 0 : asked.cursor === played.length ? asked.step : Math.min(asked.step, LOOPS);
  const step = Math.max(stepAsked, lesson ? LOOPS : 0);
  const loops = loopsOnTable(table);
  const best = parsePeekMove(bestPeekMove(table) ?? '');
  const bottomCards = table.piles.flatMap((pile) => pile.waiting[0]?.face ?? []);

  useLayoutEffect(() => {
    if (outcome === 'won') taught.value = true;
  }, [outcome]);

  function advice(at: number): Words {
    if (at === 0) return { title: say.title, detail: say.aim };
    if (at === ARROWS) return { title: say.arrowsTitle, detail: say.arrows };
    if (!best) return { title: say.loopsTitle(0), detail: say.solved };
    if (at === BEST_MOVE) return { title: say.bestTitle, detail: say.best(best.king, best.hour) };
    return lesson
      ? { title: say.lessonTitle, detail: say.lesson }
      : { title: say.loopsTitle(loops.length), detail: say.loops(loops) };
  }

  function hint() {
    const next = Math.min(step + 1, BEST_MOVE);
    const { title, detail } = advice(next);
    setAsked({ round: round.id, cursor: played.length, step: next });
    setChosen(undefined);
    setUnready(undefined);
    controller.hint();
    announce(text.value.play.headed(title, detail), next === ARROWS && say.arrowList(arrowsOf(bottomCards)));
  }

  function choose(king: Card | undefined) {
    setChosen(king);
    setUnready(undefined);
    if (king || chosen) announce(king ? say.chosen(king) : text.value.play.putDown);
  }

  function exchange(king: Card | undefined, hour: number) {
    if (!king) {
      setUnready(true);
      return announce(say.chooseKing);
    }
    // The lesson shows the answer, so it must not count as a puzzle solved at par.
    if (lesson) controller.amend({ helped: true });
    controller.play(makePeekMove(king, hour));
  }

  function narration(): string {
    const last = exchanges.at(-1);
    const card = last && pileAt(before, hourName(last.hour)).waiting[0]?.face;
    if (cause === 'move' && last && card) return `${say.exchanged(last.king, last.hour, card)} ${score}.`;
    return `${cause === 'undo' ? text.value.play.undone : `${dealLabel(round.session.deal, text.value)}.`} ${score}.`;
  }

  useKeys(started ? {} : { h: hint, escape: () => choose(undefined) });

  const hinted = step === BEST_MOVE ? best : undefined;
  const suggested = hinted ? { king: hinted.king, hours: [hinted.hour] } : { hours: lesson ? loops.flat() : [] };
  const puzzle: Decision = {
    ...advice(step),
    ...(chosen ? { detail: say.chosen(chosen) } : unready && { detail: say.chooseKing }),
    card: chosen ?? suggested.king ?? 'KS',
    narration: narration(),
    progress: <strong>{score}</strong>,
    primary: hinted
      ? { label: text.value.shell.playHint, press: () => exchange(hinted.king, hinted.hour) }
      : { label: say.start, press: () => controller.play(TURN) },
    aside: { label: text.value.shell.hint, icon: Lightbulb, press: hint },
    board: {
      arrange: peeking(chosen ?? suggested.king),
      centreScale: 0.92,
      targets: (layout) => peekTargets(table, layout, text.value, { chosen, suggested, choose, exchange }),
      over: (layout) =>
        step >= ARROWS && (
          <Arrows
            layout={layout}
            arrows={arrowsOf(bottomCards)}
            loops={step >= LOOPS ? loops : []}
            loopsOnly={lesson && loops.length > 0}
          />
        ),
    },
  };
  const ending =
    outcome === 'won'
      ? {
          title: say.won(exchanges.length, par),
          detail: withHelp(say.wonDetail(exchanges.length, par), view, text.value),
        }
      : { title: say.lost, detail: say.lostDetail(tally(table).waiting) };

  return <ClockGame controller={controller} view={view} decision={started ? undefined : puzzle} ending={ending} />;
}
