// Hints, verdicts and the way back. Each belongs to the scene it was asked about, and lapses with it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hintFrom, type Plan, planOf } from '../../../analysis/solver/plan.ts';
import type { Verdict } from '../../../analysis/solver/solve.ts';
import { stopsOf } from '../../../analysis/solver/steps.ts';
import { at } from '../../../cards/card.ts';
import type { Move } from '../../../games/game.ts';
import { parseGrandfatherMove } from '../../../games/grandfather.ts';
import { movesPlayed } from '../../../session/session.ts';
import { announce } from '../../page/announcer.ts';
import { text } from '../../page/language.ts';
import type { Scene, Seat } from '../../table/seat.ts';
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

export function useAdviser(seat: Seat): Adviser {
  const scene = seat.scene.value;
  const { table, round } = scene;
  const say = text.value.grandfather;
  // Not `useSceneState`: going back gives advice for the scene that it has just made.
  const [given, setGiven] = useState<Advice & { scene: Scene }>();
  const plan = useRef<Plan>(new Map());
  const search = useRef<AbortController>(undefined);
  useLayoutEffect(() => () => search.current?.abort(), [scene]);

  function give(advice: Advice) {
    setGiven({ ...advice, scene: seat.scene.peek() });
    announce(advice.words);
  }

  async function consult(question: Question, use: (answer: Answer) => void) {
    search.current?.abort();
    search.current = new AbortController();
    const timer = setTimeout(() => give({ words: say.searching, searching: true }), SLOW);
    const answer = await ask(question, search.current.signal);
    clearTimeout(timer);
    if (!answer || seat.round.session !== round.session) return;
    seat.amend({ helped: true });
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
    seat.amend({ helped: true });
    give({ words: say.hint(card, to), hint });
    return true;
  }

  function hint() {
    if (givePlanned()) return;
    consult({ table }, ({ verdict, moves }) => {
      plan.current = planOf(table, moves);
      if (!givePlanned()) giveVerdict(verdict, round.session.cursor);
    });
  }

  function goBack() {
    const { deck } = round.session.deal;
    const moves = movesPlayed(round.session);
    consult({ deck, moves }, ({ verdict, played = 0 }) => {
      if (verdict !== 'winnable') return giveVerdict(verdict, 0);
      // Never stop half-way through the moving of a run.
      const stops = stopsOf(deck, moves);
      const undone = stops.filter((stop) => stop > played).length;
      seat.step(at(stops, -1 - undone) - moves.length);
      give({ words: say.wentBack(undone) });
    });
  }

  return {
    advice: given?.scene === scene ? given : undefined,
    hint,
    check: () => consult({ table }, ({ verdict }) => giveVerdict(verdict, round.session.cursor)),
    goBack,
    dismiss() {
      search.current?.abort();
      setGiven(undefined);
    },
  };
}
