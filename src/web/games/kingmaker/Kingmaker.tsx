import './kingmaker.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Coaching } from '../../../analysis/kingmaker/coach.ts';
import { LAST_LEVEL } from '../../../analysis/kingmaker/puzzles.ts';
import { crown, takeBack } from '../../../games/kingmaker.ts';
import { HOURS } from '../../../games/table.ts';
import { ruledOutIn } from '../../../session/levels.ts';
import {
  hintScene,
  hourLabel,
  lookScene,
  plainScene,
  puzzleAt,
  type Scene,
  sayScene,
  solvedScene,
} from '../../../text/kingmaker-scenes.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { useCelebration } from '../../table/celebration.ts';
import { hourKeys } from '../../table/hours.ts';
import { useMomentState } from '../../table/moment-state.ts';
import { Prompt } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Tabletop } from '../../table/Tabletop.tsx';
import { useGuard } from '../../ui/guard.ts';
import { narrate, soundPuzzle } from './commentary.ts';
import { Ending } from './Ending.tsx';
import { Grades } from './Grades.tsx';
import { KingmakerBoard } from './KingmakerBoard.tsx';
import { LevelBar } from './LevelBar.tsx';
import { hourZone } from './layout.ts';
import { usePointing } from './pointing.ts';
import { type Tool, Tools } from './Tools.tsx';

const COACHING = import.meta.glob('../../../text/*/coaching.ts');

/** What she has asked to see since the last move. */
interface Asked extends Partial<Coaching> {
  readonly look?: number;
  readonly noKing?: boolean;
}

export function Kingmaker({ controller, view }: GameProps): JSX.Element {
  const { text, announce, sound, reducedMotion, notice, language } = useHost();
  const { kingmaker: say, shell } = text.value;
  const { moment } = view;
  const { round, options, played } = moment;
  const puzzle = useMemo(() => puzzleAt(moment, moment.cause === 'move'), [moment]);
  const solving = puzzle.dark.length > 0;
  const ruledOut = ruledOutIn(view.notes);
  const [asked = {}, ask] = useMomentState<Asked>(moment);
  const [held, hold] = useState<{ readonly tool: Tool; readonly round: string }>();
  const tool = held?.round === round.id ? held.tool : 'crown';
  const [pointed, pointing] = usePointing(pencil);
  // The second half of a double tap must not take the King back, nor skip the cascade.
  const guard = useGuard(`${round.id} ${played.findLastIndex((move) => move.startsWith('K'))}`);
  const toolsGuard = useGuard(solving ? 'tools' : undefined);
  const [tapped, setTapped] = useState<number>();

  function sceneOf({ hint, look, noKing }: Asked): Scene {
    if (moment.over) return solvedScene(moment, view, say);
    if (hint) return hintScene(hint, puzzle, text.value);
    if (look) return lookScene(puzzle, look, say);
    const plain = plainScene(options, puzzle, say);
    const detail = noKing ? say.noKing : solving && tool !== 'crown' && say.using[tool];
    return detail ? { ...plain, words: [plain.words[0], detail] } : plain;
  }

  function show(about: Asked) {
    ask(about);
    announce(sayScene(sceneOf(about), text.value));
  }

  function pencil(hour: number) {
    const out = !ruledOut.includes(hour);
    announce(hourLabel(puzzle, hour, say, out ? [hour] : []));
    if (!puzzle.dark.includes(hour)) return;
    controller.amend({ notes: { ruledOut: out ? [...ruledOut, hour] : ruledOut.filter((other) => other !== hour) } });
    sound.rustle(4200, 0, 0.12);
    // A hint may rest on the marks, so only one that is simply a loop can stay in view.
    ask(asked.hint?.kind === 'loop' && out ? { hint: asked.hint } : {});
  }

  function press(hour: number) {
    if (hour > HOURS.length) return;
    if (!solving) return controller.skip();
    if (tool === 'pencil') return pencil(hour);
    if (tool === 'look') return show({ look: hour });
    const crowned = puzzle.crowned.includes(hour);
    if (!crowned && puzzle.kingsLeft === 0) return show({ noKing: true });
    controller.play(crowned ? takeBack(hour) : crown(hour));
  }

  function tap(hour: number) {
    if (hour === tapped && tool === 'crown' && !guard.admits()) return;
    setTapped(hour);
    press(hour);
  }

  function use(next: Tool) {
    hold({ tool: next, round: round.id });
    if (!asked.hint) ask({});
    announce(say.tools[next], next !== 'crown' && say.using[next]);
  }

  function giveHint(next: Coaching | undefined) {
    if (!next || controller.view.moment !== moment) return;
    // Hearing the last word again costs nothing.
    if (next.heard === 0 || next.heard !== asked.heard) controller.hint();
    controller.amend({ notes: { ruledOut: next.ruledOut } });
    if (next.hint.advice === 'crown' || next.hint.advice === 'take-back') hold(undefined);
    show(next);
  }

  const hint = () =>
    Promise.all([import('../../../analysis/kingmaker/coach.ts'), language.need(COACHING)]).then(
      ([{ coach }]) => giveHint(coach(puzzle, ruledOut, asked.heard ?? 0)),
      () => (notice.value = shell.loadFailed),
    );

  const scene = sceneOf(asked);
  useCelebration(moment);
  useEffect(() => soundPuzzle(sound, moment, puzzle, reducedMotion.value), [moment]);
  useLayoutEffect(() => {
    const words = narrate(moment, puzzle, scene, text.value);
    if (words) announce(words);
  }, [moment]);
  useKeys({ ...hourKeys(press), escape: () => ask({}) });

  const targets = HOURS.map((hour) => ({
    key: String(hour),
    label: hourLabel(puzzle, hour, say, ruledOut),
    zone: hourZone(hour),
    press: () => tap(hour),
  }));
  const drawn = pointed && !scene.loops?.length && puzzle.dark.includes(pointed) ? { looked: pointed } : scene;
  return (
    <Tabletop
      class="kingmaker round"
      outcome={moment.outcome}
      describe={() => [sayScene(scene, text.value), ...targets.map(({ label }) => `${label}.`)]}
      board={
        <div class="board-room" {...pointing}>
          <KingmakerBoard moment={moment} puzzle={puzzle} scene={drawn} ruledOut={ruledOut} targets={targets} />
        </div>
      }
    >
      <Prompt title={scene.words[0]} detail={scene.words[1]}>
        {moment.over && (options.grade || options.level === LAST_LEVEL) && <Grades controller={controller} />}
      </Prompt>
      {solving ? (
        <Tools controller={controller} guard={toolsGuard} tool={tool} use={use} hint={hint} />
      ) : (
        <Ending controller={controller} view={view} />
      )}
      <LevelBar controller={controller} view={view} />
    </Tabletop>
  );
}
