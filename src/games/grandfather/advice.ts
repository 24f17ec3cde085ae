// Hints, verdicts and the way back, all from the solver.
import { at } from '../../cards/card.ts';
import type { Move } from '../../engine/rules.ts';
import type { Verdict } from '../../engine/study.ts';
import type { Context } from '../../presenter/scene.ts';
import { parseGrandfatherMove } from './rules.ts';
import { plannedMove, rememberPlan } from './solver/plan.ts';
import type { Answer, Question, Solver } from './solver/questions.ts';
import { stopsOf } from './solver/steps.ts';

export interface Advice {
  readonly words: string;
  readonly hint?: Move;
  /** The game is lost here, but an earlier position may not be. */
  readonly canGoBack?: boolean;
  readonly searching?: boolean;
}

export interface Adviser {
  hint(): void;
  /** Asks whether the game can still be won. */
  check(): void;
  /** Undoes moves as far as the last position that could be won. */
  goBack(): void;
}

export function adviserFor(context: Context<{ readonly advice: Advice }>, solver: Solver): Adviser {
  const { controller, view, text, select, say } = context;
  const { snapshot } = view;
  const { deck, table, played } = snapshot;
  const { grandfather: words } = text;

  function give(advice: Advice) {
    select({ advice });
    say(advice.words);
  }

  function consult(question: Question, use: (answer: Answer) => void) {
    solver.ask(question, {
      slow: () => give({ words: words.searching, searching: true }),
      answered(answer) {
        if (controller.view.snapshot !== snapshot) return;
        controller.hint();
        use(answer);
      },
    });
  }

  function giveVerdict(verdict: Verdict, movesPlayed: number) {
    if (verdict === 'unwinnable' && movesPlayed === 0) give({ words: words.neverWinnable });
    else give({ words: words.verdict[verdict], canGoBack: verdict === 'unwinnable' });
  }

  function giveMove(hint: Move) {
    const { card, to } = parseGrandfatherMove(hint);
    give({ words: words.hint(card, to), hint });
  }

  function hint() {
    const planned = plannedMove(deck, table);
    if (planned) {
      controller.hint();
      return giveMove(planned);
    }
    consult({ table }, ({ verdict, moves }) => {
      rememberPlan(deck, table, moves);
      const found = plannedMove(deck, table);
      if (found) giveMove(found);
      else giveVerdict(verdict, played.length);
    });
  }

  function goBack() {
    consult({ deck, moves: played }, ({ verdict, played: winnableAfter = 0 }) => {
      if (verdict !== 'winnable') return giveVerdict(verdict, 0);
      // Never stop half-way through the moving of a run.
      const stops = stopsOf(deck, played);
      const undone = stops.filter((stop) => stop > winnableAfter).length;
      controller.seek(at(stops, -1 - undone));
      give({ words: words.wentBack(undone) });
    });
  }

  return { hint, goBack, check: () => consult({ table }, ({ verdict }) => giveVerdict(verdict, played.length)) };
}
