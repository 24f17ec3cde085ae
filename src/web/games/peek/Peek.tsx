import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { bestPeekMove, loopsOnTable } from '../../../analysis/peek.ts';
import type { Card } from '../../../cards/card.ts';
import { TURN } from '../../../games/clock.ts';
import { countsOf } from '../../../games/counts.ts';
import { makePeekMove, parsePeekMove } from '../../../games/peek.ts';
import { hourName, pileAt } from '../../../games/table.ts';
import { dealLabel } from '../../../text/narration.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { ClockGame, type Decision } from '../../table/ClockGame.tsx';
import { withHelp } from '../../table/commentary.ts';
import { useMomentState } from '../../table/moment-state.ts';
import type { Words } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { goldDelay } from '../kingmaker/layout.ts';
import { peeking, peekTargets } from './board.ts';
import { cascadeAt, Gold, goldOn } from './Gold.tsx';
import { isLesson, loopsDealt, TAUGHT } from './puzzles.ts';

/** The steps of help. Each shows all that the one before did. */
const [LOOP, BEST_MOVE] = [1, 2];

export function Peek({ controller, view }: GameProps): JSX.Element {
  const { text, announce, settings, sound, inRows } = useHost();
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
  const step = Math.min(view.hints + (lesson ? LOOP : 0), BEST_MOVE);
  const loops = loopsOnTable(table);
  const best = parsePeekMove(bestPeekMove(table) ?? '');
  const loop = step >= LOOP ? loops[0] : undefined;

  useLayoutEffect(() => {
    if (outcome === 'won') taught.value = true;
  }, [outcome]);

  useEffect(() => {
    const cascade = started ? [] : cascadeAt(moment);
    for (const hour of cascade) sound.hour(cascade.indexOf(hour) + 1, goldDelay(cascade, hour));
  }, [moment]);

  function advice(at: number): Words {
    if (!best) return { title: par + exchanges.length === 0 ? say.asItLies : say.loopsTitle(0), detail: say.solved };
    if (at === 0) return { title: say.title, detail: say.aim };
    if (at === BEST_MOVE) return { title: say.bestTitle, detail: say.best(best.king, best.hour) };
    return lesson
      ? { title: say.lessonTitle, detail: say.lesson }
      : { title: say.loopsTitle(loops.length), detail: say.loops(loops.slice(0, 1)) };
  }

  function hint() {
    const { title, detail } = advice(Math.min(step + 1, BEST_MOVE));
    setChosen(undefined);
    setUnready(undefined);
    controller.hint();
    announce(text.value.play.headed(title, detail));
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

  useKeys(started ? {} : { h: best && hint, escape: () => choose(undefined) });

  const verdict = text.value.play.headed(advice(0).title, advice(0).detail);
  const hinted = step === BEST_MOVE ? best : undefined;
  const suggested = hinted ? { king: hinted.king, hours: [hinted.hour] } : { hours: lesson ? loops.flat() : [] };
  const puzzle: Decision = {
    ...advice(step),
    ...(chosen ? { detail: say.chosen(chosen) } : unready && { detail: say.chooseKing }),
    narration: started ? undefined : `${narration()} ${best ? say.gold(goldOn(table).length) : verdict}`,
    progress: <strong>{score}</strong>,
    primary: hinted
      ? { label: text.value.shell.playHint, press: () => exchange(hinted.king, hinted.hour) }
      : // The lesson asks for an exchange, and offers nothing else to press until it is made.
        { label: say.start, press: lesson && best ? undefined : () => controller.play(TURN) },
    aside: { label: text.value.shell.hint, icon: Lightbulb, press: best && hint },
    board: {
      arrange: peeking(chosen ?? suggested.king, !inRows.value),
      targets: (layout) =>
        peekTargets(table, layout, !inRows.value, text.value, { chosen, suggested, choose, exchange }),
      over: (layout) => <Gold moment={moment} layout={layout} loop={loop} />,
    },
  };
  const ending =
    outcome === 'won'
      ? {
          title: say.won(exchanges.length, par),
          detail: withHelp(say.wonDetail(exchanges.length, par), view, text.value),
        }
      : { title: say.lost, detail: say.lostDetail(countsOf(table).waiting) };

  return <ClockGame controller={controller} view={view} decision={started ? undefined : puzzle} ending={ending} />;
}
