import './lesson.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Controller } from '../../../engine/controller/controller.ts';
import { REAL_TIMERS } from '../../../engine/controller/timers.ts';
import { CENTRE } from '../../../engine/table.ts';
import { pileLabel } from '../../../locales/narration.ts';
import { bindHours, bindKey } from '../../../presenter/controls.ts';
import { host } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { useKeys } from '../../../web/platform/host.ts';
import { BoardRoom } from '../../../web/table/drawings/Board.tsx';
import { useKeyBindings } from '../../../web/table/key-bindings.ts';
import type { Child, Family } from '../family.ts';
import { sceneryOf } from '../prizes.ts';
import { type Scene, Tutor } from '../tutor.ts';
import { keepStickers } from './children.ts';
import { Home } from './Home.tsx';
import { pilesOn } from './layout.ts';
import { narrate, playSounds } from './narration.ts';
import { Playroom } from './Playroom.tsx';
import { Stage } from './Stage.tsx';
import { speak, stopSpeaking } from './voice.ts';

interface Props {
  readonly controller: Controller;
  readonly family: Family;
  readonly child: Child;
}

function perform(scene: Scene): Promise<void> | undefined {
  const { said, announced } = narrate(scene, text.value);
  if (announced) host.announce(announced);
  playSounds(scene, host.sound);
  if (said) return speak(said);
  stopSpeaking();
  return undefined;
}

/** Runs a tutor for as long as the screen shows. Gives it, and its present scene. */
function useTutor(controller: Controller, child: Child): [Tutor, Scene | undefined] {
  const [scene, setScene] = useState<Scene>();
  const [tutor] = useState(() => {
    function show(next: Scene) {
      setScene(next);
      keepStickers(child, next.progress.stickers);
      return perform(next);
    }
    return new Tutor({ controller, timers: REAL_TIMERS, lessons: child.lessons, help: child.choices.help, show });
  });

  useLayoutEffect(() => {
    tutor.begin();
    const unwatch = host.watched.subscribe((watched) => {
      if (!watched) stopSpeaking();
      tutor.watch(watched);
    });
    return () => {
      unwatch();
      tutor.leave();
      stopSpeaking();
    };
  }, []);
  return [tutor, scene];
}

/** New stickers are stuck on one at a time, lowest first. */
function stickersAt({ kind, rank, progress }: Scene, before: readonly number[]): number[] {
  return [...new Set([...before, ...progress.stickers.filter((won) => kind === 'done' || won <= rank)])];
}

export function LessonScreen({ controller, family, child }: Props): JSX.Element {
  const words = text.value;
  const [tutor, scene] = useTutor(controller, child);
  const { round, outcome } = controller.view.snapshot;
  const { prize } = tutor.lesson;
  const caption = scene ? narrate(scene, words).caption : '';
  const isOver = scene?.kind === 'sticker' || scene?.kind === 'done';

  function readTable() {
    if (!scene) return;
    host.announce(caption, ...pilesOn(scene.table).map((hour) => `${pileLabel(scene.table, hour, words)}.`));
  }
  const pressSpace = () => (scene?.kind === 'begin' ? tutor.send(CENTRE) : tutor.repeat());
  const sendKeys = bindHours(words.play.keys.send, (hour) => tutor.send(hour));
  useKeyBindings(isOver ? [] : [...bindKey(' ', words.help.keys.hear, pressSpace), sendKeys]);
  useKeys({ s: readTable });

  if (isOver)
    return (
      <Playroom class="learn-home" outcome={outcome} scenery={sceneryOf(prize)}>
        <Home
          family={family}
          child={{ ...child, lessons: tutor.lessons, stickers: stickersAt(scene, child.stickers) }}
          again
          newSticker={scene.kind === 'sticker' ? scene.rank : undefined}
        />
      </Playroom>
    );
  return (
    <Playroom
      class="learn-lesson"
      outcome={outcome}
      scenery={sceneryOf(prize)}
      note={round.origin === 'arranged' ? words.learn.arranged : undefined}
    >
      <BoardRoom>
        {(aspect) =>
          scene && <Stage {...{ tutor, scene, aspect, caption, prize }} round={round.id} picture={child.picture} />
        }
      </BoardRoom>
      <button type="button" class="plain-button read-aloud" onClick={readTable}>
        {words.shell.readTable}
      </button>
    </Playroom>
  );
}
