// What the player can do to an unsolved puzzle, and what is said in answer.
import type { Context } from '../../presenter/scene.ts';
import type { Loop } from '../clock/loops.ts';
import { focusOf, labelOf, type Selection, sayFocus, type Tool } from './focus.ts';
import { hintFor, markHint } from './hints.ts';
import { keep, keptLoops, type Marks, notesOf, rubOut, ruleOut } from './marks.ts';
import { crown, takeBack } from './rules.ts';
import { type PuzzleState, scoreOf } from './standing.ts';
import { HINT, LOOP, slipsOf, storyOf } from './story.ts';
import { traceTo } from './tracing.ts';

interface Actions {
  use(tool: Tool): void;
  /** Uses a tool on an hour: the one in hand, unless told. */
  press(hour: number, tool?: Tool): void;
  hint(): void;
  /** Changes what is selected, keeping the tool, and says what is then on show. */
  show(selection: Partial<Selection>): void;
  /** Rubs out a kept loop, or else the path. */
  erase(loop: Loop | undefined): void;
}

/** `onShow` are the loops that the words are about. */
export function actionsOn(
  context: Context<Selection>,
  puzzle: PuzzleState,
  marks: Marks,
  onShow: readonly Loop[],
): Actions {
  const { controller, view, text, selection, select, say } = context;
  const { tool = 'crown', path = [] } = selection;

  function show(next: Partial<Selection>, marked = marks): void {
    select({ tool, ...next });
    const kept = keptLoops(marked, puzzle.crowned);
    say(...sayFocus(focusOf(view.snapshot.options, puzzle, kept, { tool, ...next }, text.kingmaker), text));
  }

  function storyNow(): string {
    return storyOf(view.notes, slipsOf({ score: scoreOf(view.snapshot), notes: view.notes }), puzzle.crowned.length);
  }

  function moveKing(hour: number): void {
    const crowned = puzzle.crowned.includes(hour);
    if (!crowned && puzzle.kingsLeft === 0) {
      show({ pressed: hour, refusal: 'noKing' });
      return;
    }
    const story = storyNow();
    if (story) controller.amend({ notes: { story } });
    controller.play(crowned ? takeBack(hour) : crown(hour));
  }

  function trace(hour: number): void {
    if (!puzzle.dark.includes(hour)) {
      show({ pressed: hour, path, refusal: 'goldHour' });
      return;
    }
    const traced = traceTo(puzzle, path, hour);
    const marked = traced.loop ? keep(marks, traced.loop) : marks;
    if (marked !== marks) controller.amend({ notes: { ...notesOf(marked), story: storyNow() + LOOP } });
    show({ pressed: hour, ...traced }, marked);
  }

  function toggleRuledOut(hour: number): void {
    const marked = puzzle.dark.includes(hour) ? ruleOut(marks, [hour], !marks.ruledOut.includes(hour)) : marks;
    if (marked !== marks) controller.amend({ notes: notesOf(marked) });
    // A hint may rest on the hours that are ruled out, so it cannot stay in view.
    const { hint: _, refusal: __, ...rest } = selection;
    select({ ...rest, pressed: hour });
    say(labelOf(puzzle, marked, hour, text));
  }

  function hint(): void {
    // The loops that a lesson draws are as good as kept.
    const known = onShow.reduce(keep, marks);
    const next = hintFor(puzzle, known);
    if (!next) return;
    const marked = markHint(known, next);
    const movesKing = next.advice === 'crown' || next.advice === 'take-back';
    // Hearing again which King to move costs nothing.
    if (!movesKing || selection.hint?.advice !== next.advice) {
      controller.amend({ notes: { ...notesOf(marked), story: storyNow() + HINT } });
      controller.hint();
    }
    show({ tool: movesKing ? 'crown' : tool, hint: next }, marked);
  }

  function use(next: Tool): void {
    const { path: _, refusal: __, ...rest } = selection;
    select({ ...rest, tool: next });
    say(text.kingmaker.tools[next], next !== 'crown' && text.kingmaker.using[next]);
  }

  function erase(loop: Loop | undefined): void {
    if (loop) controller.amend({ notes: notesOf(rubOut(marks, loop)) });
    select({ tool });
    say(text.kingmaker.rubbedOut);
  }

  const onHour = { crown: moveKing, trace, ruleOut: toggleRuledOut };
  return { show, hint, use, erase, press: (hour: number, using: Tool = tool) => onHour[using](hour) };
}
