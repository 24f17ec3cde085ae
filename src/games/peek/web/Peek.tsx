import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useHost } from '../../../web/platform/host.ts';
import type { GameProps } from '../../../web/table/presentation.ts';
import { usePresenter } from '../../../web/table/presenter.ts';
import { ClockTable, type DecisionLook } from '../../clock/web/ClockTable.tsx';
import { goldDelay } from '../../clock/web/gold/Hour.tsx';
import { presentPeek } from '../presenter.ts';
import { peeking, peekTargets } from './board.ts';
import { cascadeAt, Gold } from './Gold.tsx';
import { isLesson, TAUGHT } from './puzzles.ts';

export function Peek(props: GameProps): JSX.Element {
  const { text, settings, sound, inRows } = useHost();
  const { snapshot } = props.view;
  const taught = settings(TAUGHT);
  const lesson = !taught.value && isLesson(snapshot.round.session.deal);
  const scene = usePresenter(props, (context) => presentPeek(context, lesson));
  const { arranging } = scene;
  const onDial = !inRows.value;

  useLayoutEffect(() => {
    if (snapshot.outcome === 'won') taught.value = true;
  }, [snapshot.outcome]);

  useEffect(() => {
    const cascade = arranging ? cascadeAt(snapshot) : [];
    for (const hour of cascade) sound.hour(cascade.indexOf(hour) + 1, goldDelay(cascade, hour));
  }, [snapshot]);

  const decision: DecisionLook | undefined = arranging && {
    progress: <strong>{scene.score}</strong>,
    board: {
      arrange: peeking(arranging.chosen ?? arranging.suggested.king, onDial),
      targets: (layout) => peekTargets(snapshot.table, layout, onDial, text.value, arranging),
      over: (layout) => <Gold snapshot={snapshot} layout={layout} loop={arranging.loop} />,
    },
  };
  return <ClockTable {...props} scene={scene} decision={decision} />;
}
