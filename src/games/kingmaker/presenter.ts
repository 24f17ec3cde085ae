// What Kingmaker says and offers, in the app, in the element and in the terminal.
import type { RoundSummary } from '../../engine/game.ts';
import { HOURS } from '../../engine/table.ts';
import { bindHours, bindKey, controlsFor } from '../../presenter/controls.ts';
import {
  type Action,
  type Context,
  type KeyBinding,
  readOut,
  type Scene,
  type Sentences,
  type Words,
  withReplay,
} from '../../presenter/scene.ts';
import type { Loop } from '../clock/loops.ts';
import { describePiles } from '../clock/presenter.ts';
import { TURN } from '../clock/rules.ts';
import { actionsOn } from './actions.ts';
import { type Focus, focusOf, labelOf, type Selection, sayFocus, type Tool } from './focus.ts';
import { keptLoops, type Marks, marksIn } from './marks.ts';
import { LAST_LEVEL } from './puzzles.ts';
import { endingOf, type Figure, figuresOf } from './results.ts';
import { parseKingmakerMove } from './rules.ts';
import { type PuzzleState, scoreOf, stateOf } from './standing.ts';
import { isFlawless } from './story.ts';
import type { Path } from './tracing.ts';

export interface KingmakerScene extends Scene {
  readonly puzzle: PuzzleState;
  readonly focus: Focus;
  readonly marks: Marks;
  /** The kept loops that no King has broken. */
  readonly kept: readonly Loop[];
  readonly tool: Tool;
  readonly path: Path;
  /** The kept loop that the player has chosen to see. */
  readonly chosen: Loop | undefined;
  /** Rubs out that loop, or the path. */
  readonly rubOut: Action | undefined;
  /** How a day's puzzle went, once it is solved. */
  readonly figures: readonly Figure[];
  /** Those of `keys` that only this game has. */
  readonly ownKeys: readonly KeyBinding[];
  label(hour: number): string;
  use(tool: Tool): void;
  /** Uses a tool on an hour: the one in hand, unless told. */
  press(hour: number, tool?: Tool): void;
  choose(loop: Loop): void;
}

/** What the last move did. Nothing is said of the cards that come home by themselves. */
function narrate({ view: { snapshot }, text }: Context<Selection>, puzzle: PuzzleState, focus: Focus): Sentences {
  const say = text.kingmaker;
  const move = parseKingmakerMove(snapshot.played.at(-1) ?? '');
  if (!move) return [snapshot.over && readOut({ title: say.allGold, detail: '' }, text)];
  const done = move.crowns ? say.crowned(move.hour, puzzle.cascade.slice(1)) : say.takenBack(move.hour);
  return [done, ...(puzzle.dark.length > 0 ? sayFocus(focus, text) : [])];
}

function summaryOf({ view: { snapshot, helped, notes } }: Context<Selection>): RoundSummary {
  const { origin, elapsed, session } = snapshot.round;
  return {
    deal: session.deal.name,
    origin,
    elapsed,
    helped,
    notes,
    outcome: snapshot.outcome,
    score: scoreOf(snapshot),
  };
}

type StoredSummary = RoundSummary & { readonly id: string };

/** A replay ends on the first result. At a level it is told for itself, since it may be the best. */
function endingAt(context: Context<Selection>, stored?: StoredSummary): { result: RoundSummary; words: Words } {
  const { text, view } = context;
  const earlier = stored?.id === view.snapshot.round.id ? undefined : stored;
  const own = summaryOf(context);
  const result = view.snapshot.options.level ? own : (stored ?? own);
  const { title, detail } = endingOf(result, text);
  if (!stored && !view.snapshot.options.level) return { result, words: withReplay({ title, detail }, view, text) };
  if (!earlier) return { result, words: { title, detail } };
  if (result === earlier) return { result, words: { title, detail: `${detail} ${text.kingmaker.firstResult}` } };
  const keepsBetter = isFlawless(earlier) && !isFlawless(own);
  return { result, words: { title, detail: keepsBetter ? `${detail} ${text.kingmaker.staysFlawless}` : detail } };
}

/** `stored` is the result that the history shows for this puzzle, where one is kept. */
export function presentKingmaker(context: Context<Selection>, stored?: StoredSummary): KingmakerScene {
  const { controller, view, text, selection } = context;
  const { snapshot } = view;
  const say = text.kingmaker;
  const puzzle = stateOf(snapshot, snapshot.cause === 'move');
  const solving = puzzle.dark.length > 0;
  const marks = marksIn(view.notes, puzzle.waits);
  const kept = keptLoops(marks, puzzle.crowned);
  const { tool = 'crown', path = [] } = selection;
  const chosen = kept.find((loop) => String(loop) === String(selection.loop));
  const ending = snapshot.over ? endingAt(context, stored) : undefined;

  const solved = ending?.words ?? { title: say.allGold, detail: '' };
  const focus: Focus = solving ? focusOf(snapshot.options, puzzle, kept, selection, say) : solved;
  const actions = actionsOn(context, puzzle, marks, focus.loops ?? []);
  const label = (hour: number) => labelOf(puzzle, marks, hour, text);
  const choose = (loop: Loop) => actions.show(loop === chosen ? {} : { loop });
  const rubOut = chosen || path.length > 0 ? { label: say.rubOut, press: () => actions.erase(chosen) } : undefined;
  const toggle = (other: Tool) => () => actions.use(tool === other ? 'crown' : other);
  const nextKept = kept[(kept.indexOf(chosen ?? []) + 1) % kept.length];

  const ownKeys = [
    bindHours(say.keys.hour[tool], actions.press, HOURS.length),
    ...bindKey('l', tool === 'trace' ? say.tools.crown : say.tools.trace, toggle('trace')),
    ...bindKey('x', tool === 'ruleOut' ? say.tools.crown : say.tools.ruleOut, toggle('ruleOut')),
    ...bindKey('o', say.keys.nextLoop, nextKept && (() => actions.show({ loop: nextKept }))),
    ...(rubOut ? [{ ...rubOut, keys: chosen ? ['e'] : ['e', 'escape'] }] : []),
  ];
  const hint: Action = { label: text.shell.hint, kind: 'hint', meaning: String(view.notes.hints), press: actions.hint };
  const nextLabel = Number(snapshot.options.level) < LAST_LEVEL ? say.nextLevel : say.nextPuzzle;
  const next = { label: nextLabel, press: () => controller.newDeal() };

  return {
    title: focus.title,
    detail: focus.detail,
    ...controlsFor(context, solving ? { keys: ownKeys, aside: hint } : { next }),
    hint: solving ? actions.hint : undefined,
    situation: () => sayFocus(focus, text),
    narrate: () => narrate(context, puzzle, focus),
    describe: () =>
      snapshot.played.includes(TURN)
        ? describePiles(snapshot.table, text)
        : [...HOURS.map(label), ...kept.map(say.loop)],
    puzzle,
    focus,
    marks,
    kept,
    tool,
    path,
    chosen,
    rubOut,
    figures: ending && snapshot.options.day ? figuresOf(ending.result, text) : [],
    ownKeys,
    label,
    use: actions.use,
    press: solving ? actions.press : () => controller.skip(),
    choose,
  };
}
