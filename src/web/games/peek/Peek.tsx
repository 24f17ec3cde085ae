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
import { movesPlayed } from '../../../session/session.ts';
import { dealLabel } from '../../../text/narration.ts';
import { announce } from '../../page/announcer.ts';
import { useKeys } from '../../page/keys.ts';
import { text } from '../../page/language.ts';
import { ClockGame, type Interlude } from '../../table/ClockGame.tsx';
import { Arrows } from '../../table/drawings/Arrows.tsx';
import type { Words } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { useSceneState } from '../../table/scene-state.ts';
import { peeking, peekTargets } from './board.ts';
import { isLesson, loopsDealt, taught } from './puzzles.ts';

/** The steps of help. Each shows all that the one before did. */
const [ARROWS, LOOPS, BEST_MOVE] = [1, 2, 3];

export function Peek({ seat }: GameProps): JSX.Element {
  const scene = seat.scene.value;
  const { round, table, before, outcome, cause } = scene;
  const say = text.value.peek;
  const played = movesPlayed(round.session);
  const exchanges = played.flatMap((move) => parsePeekMove(move) ?? []);
  const par = loopsDealt(round.session.deal).length;
  const score = say.score(exchanges.length, par);
  const started = played.includes(TURN);
  const lesson = isLesson(round.session.deal);
  const [chosen, setChosen] = useSceneState<Card>(scene);
  const [unready, setUnready] = useSceneState<true>(scene);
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
    seat.amend({ helped: true });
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
    if (lesson) seat.amend({ helped: true });
    seat.play(makePeekMove(king, hour));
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
  const puzzle: Interlude = {
    ...advice(step),
    ...(chosen ? { detail: say.chosen(chosen) } : unready && { detail: say.chooseKing }),
    card: chosen ?? suggested.king ?? 'KS',
    narration: narration(),
    progress: <strong>{score}</strong>,
    primary(autoplay) {
      if (hinted) return { label: text.value.shell.playHint, press: () => exchange(hinted.king, hinted.hour) };
      return {
        label: say.start,
        press() {
          autoplay.value = true;
          seat.play(TURN);
        },
      };
    },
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
      ? { title: say.won(exchanges.length, par), detail: say.wonDetail(exchanges.length, par) }
      : { title: say.lost, detail: say.lostDetail(tally(table).waiting) };

  // Once the clock is running there is nothing to take back but the start itself.
  const stepBack = (direction: -1 | 1) =>
    seat.step(started && direction < 0 ? exchanges.length - played.length : direction);
  return <ClockGame seat={seat} interlude={started ? undefined : puzzle} ending={ending} step={stepBack} />;
}
