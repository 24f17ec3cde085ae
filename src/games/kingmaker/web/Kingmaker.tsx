import './kingmaker.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useHost } from '../../../web/platform/host.ts';
import { useCelebration } from '../../../web/table/celebration.ts';
import { Prompt } from '../../../web/table/Prompt.tsx';
import type { GameProps } from '../../../web/table/presentation.ts';
import { useDescription, useNarration, usePresenter } from '../../../web/table/presenter.ts';
import { Tabletop } from '../../../web/table/Tabletop.tsx';
import type { Selection } from '../focus.ts';
import { type KingmakerScene, presentKingmaker } from '../presenter.ts';
import { LAST_LEVEL } from '../puzzles.ts';
import { DayFigures, EndingControls, useStoredResult } from './Ending.tsx';
import { Grades } from './Grades.tsx';
import { Idea } from './Idea.tsx';
import { KingmakerBoard } from './KingmakerBoard.tsx';
import { LevelBar } from './LevelBar.tsx';
import { useLongPress, useTargets } from './pointing.ts';
import { soundPuzzle } from './sounds.ts';
import { KeptLoops, Tools } from './Tools.tsx';

export function Kingmaker(props: GameProps): JSX.Element {
  const { sound, reducedMotion } = useHost();
  const { controller, view } = props;
  const { snapshot } = view;
  const { options, over } = snapshot;
  const stored = useStoredResult(snapshot);
  const scene = usePresenter<Selection, KingmakerScene>(props, (context) => presentKingmaker(context, stored?.result));
  const { puzzle, focus } = scene;
  const solving = puzzle.dark.length > 0;
  const targets = useTargets(scene, snapshot.table);
  const longPress = useLongPress((hour) => solving && scene.press(hour, 'ruleOut'));

  useCelebration(snapshot);
  useNarration(props, scene);
  useEffect(() => soundPuzzle(sound, snapshot, puzzle, reducedMotion.value), [snapshot]);

  return (
    <Tabletop
      class={`kingmaker round ${focus.isHint ? 'hinting' : ''}`}
      outcome={snapshot.outcome}
      describe={useDescription(props, scene)}
      board={
        <div class="board-room" {...longPress}>
          <KingmakerBoard snapshot={snapshot} drawing={scene} targets={targets} />
        </div>
      }
    >
      <Prompt title={scene.title} detail={scene.detail} picture={focus.idea && <Idea grade={focus.idea} />}>
        {scene.kept.length > 0 && <KeptLoops scene={scene} />}
        {scene.figures.length > 0 && <DayFigures figures={scene.figures} run={stored?.run} />}
        {over && (options.grade || options.level === LAST_LEVEL) && <Grades controller={controller} />}
      </Prompt>
      {solving ? <Tools controller={controller} scene={scene} /> : <EndingControls {...props} scene={scene} />}
      <LevelBar {...props} />
    </Tabletop>
  );
}
