// Hints, verdicts and the way back. Each belongs to the moment it was asked about, and lapses with it.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hintFrom, type Plan, planOf } from '../../../analysis/solver/plan.ts';
import type { Verdict } from '../../../analysis/solver/solve.ts';
import { stopsOf } from '../../../analysis/solver/steps.ts';
import { at } from '../../../cards/card.ts';
import type { Move } from '../../../games/game.ts';
import { parseGrandfatherMove } from '../../../games/grandfather.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { useHost } from '../../platform/host.ts';
import type { GameProps } from '../../table/presentation.ts';
import type { Answer, Question } from './answers.ts';
import { ask } from './ask.ts';

/** Milliseconds after which a search is worth mentioning. */
const SLOW = 400;

export interface Advice {
  readonly words: string;
  readonly hint?: Move;
  /** The game is lost here, but an earlier position may not be. */
  readonly canGoBack?: boolean;
  readonly searching?: boolean;
}

export interface Adviser {
  readonly advice: Advice | undefined;
  hint(): void;
  check(): void;
  goBack(): void;
  /** Stops a search, and takes the advice away. */
  dismiss(): void;
}

export function useAdviser({ controller, view: { moment } }: GameProps): Adviser {
  const { text, announce } = useHost();
  const { table, round } = moment;
  const say = text.value.grandfather;
  // Not `useMomentState`: going back gives advice for the moment that it has just made.
  const [given, setGiven] = useState<Advice & { moment: Moment }>();
  const plan = useRef<Plan>(new Map());
  const search = useRef<AbortController>(undefined);
  useLayoutEffect(() => () => search.current?.abort(), [moment]);

  function give(advice: Advice) {
    setGiven({ ...advice, moment: controller.view.moment });
    announce(advice.words);
  }

  async function consult(question: Question, use: (answer: Answer) => void) {
    search.current?.abort();
    search.current = new AbortController();
    const timer = setTimeout(() => give({ words: say.searching, searching: true }), SLOW);
    const answer = await ask(question, search.current.signal);
    clearTimeout(timer);
    if (!answer || controller.view.moment !== moment) return;
    controller.hint();
    use(answer);
  }

  function giveVerdict(verdict: Verdict, played: number) {
    if (verdict === 'unwinnable' && played === 0) give({ words: say.neverWinnable });
    else give({ words: say.verdict[verdict], canGoBack: verdict === 'unwinnable' });
  }

  function givePlanned(): boolean {
    const hint = hintFrom(plan.current, table);
    if (!hint) return false;
    const { card, to } = parseGrandfatherMove(hint);
    give({ words: say.hint(card, to), hint });
    return true;
  }

  function hint() {
    if (givePlanned()) return controller.hint();
    consult({ table }, ({ verdict, moves }) => {
      plan.current = planOf(table, moves);
      if (!givePlanned()) giveVerdict(verdict, round.session.cursor);
    });
  }

  function goBack() {
    const { deck } = round.session.deal;
    const moves = moment.played;
    consult({ deck, moves }, ({ verdict, played = 0 }) => {
      if (verdict !== 'winnable') return giveVerdict(verdict, 0);
      // Never stop half-way through the moving of a run.
      const stops = stopsOf(deck, moves);
      const undone = stops.filter((stop) => stop > played).length;
      controller.seek(at(stops, -1 - undone));
      give({ words: say.wentBack(undone) });
    });
  }

  return {
    advice: given?.moment === moment ? given : undefined,
    hint,
    check: () => consult({ table }, ({ verdict }) => giveVerdict(verdict, round.session.cursor)),
    goBack,
    dismiss() {
      search.current?.abort();
      setGiven(undefined);
    },
  };
}
