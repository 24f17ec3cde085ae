import './lesson.css';
import { RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CENTRE } from '../../../games/table.ts';
import type { Controller } from '../../../session/controller/controller.ts';
import { REAL_TIMERS } from '../../../session/controller/timers.ts';
import { type Child, stickersOf } from '../../../session/learning/family.ts';
import { Lesson, type Scene } from '../../../session/learning/lesson.ts';
import { PILES } from '../../board/piles.ts';
import { host } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { useKeys } from '../../platform/host.ts';
import { BoardRoom } from '../../table/drawings/Board.tsx';
import { hourKeys, pileLabel } from '../../table/hours.ts';
import { keepStickers } from './children.ts';
import { drawLesson, helpLevel } from './choices.ts';
import { Playroom } from './Playroom.tsx';
import { Stage } from './Stage.tsx';
import { ring, tell } from './telling.ts';
import { speak, stopSpeaking } from './voice.ts';

interface Props {
  readonly controller: Controller;
  readonly child: Child;
}

function perform(scene: Scene): Promise<void> | undefined {
  const { said, news } = tell(scene, text.value);
  if (news) host.announce(news);
  ring(scene, host.sound);
  if (said) return speak(said);
  stopSpeaking();
  return undefined;
}

const focus = (button: HTMLElement | null) => button?.focus();

/** The child's screen. */
export function LessonScreen({ controller, child }: Props): JSX.Element {
  const words = text.value;
  const [scene, setScene] = useState<Scene>();
  const [stickers, setStickers] = useState(child.stickers);
  const [lesson] = useState((): Lesson => {
    function show(next: Scene) {
      setScene(next);
      if (next.kind === 'sticker') {
        setStickers((had) => [...new Set([...had, next.rank])]);
        keepStickers(child.id, [next.rank]);
      }
      if (next.kind === 'again') setStickers(stickersOf({ ...child, sittings: lesson.sittings }));
      return perform(next);
    }
    return new Lesson({
      controller,
      timers: REAL_TIMERS,
      sittings: child.sittings,
      help: () => (helpLevel.value === 'fading' ? undefined : helpLevel.value),
      draw: (sittings) => drawLesson(child.id, sittings),
      show,
    });
  });

  useLayoutEffect(() => {
    lesson.begin();
    const unwatch = host.watched.subscribe((watched) => {
      if (!watched) stopSpeaking();
      lesson.watch(watched);
    });
    return () => {
      unwatch();
      lesson.leave();
      stopSpeaking();
    };
  }, []);

  const shown = scene ? tell(scene, words).shown : '';
  const read = () => scene && host.announce(shown, ...PILES.map((hour) => `${pileLabel(scene.table, hour, words)}.`));
  useKeys({
    ...hourKeys((hour) => lesson.send(hour)),
    ' ': () =>
      scene?.kind === 'again' ? lesson.again() : scene?.kind === 'begin' ? lesson.send(CENTRE) : lesson.hear(),
    s: read,
  });

  const { round, outcome } = controller.view.moment;
  const again = (
    <button
      type="button"
      class="big-button again"
      ref={focus}
      aria-label={words.learn.again}
      onClick={() => lesson.again()}
    >
      <RotateCw aria-hidden="true" />
    </button>
  );
  return (
    <Playroom
      class="learn-lesson"
      outcome={outcome}
      note={round.origin === 'arranged' ? words.learn.arranged : undefined}
    >
      <BoardRoom>
        {(aspect) =>
          scene && (
            <Stage {...{ lesson, scene, aspect, stickers, again }} round={round.id} face={child.face} words={shown} />
          )
        }
      </BoardRoom>
      <button type="button" class="plain-button read-aloud" onClick={read}>
        {words.shell.readTable}
      </button>
    </Playroom>
  );
}
