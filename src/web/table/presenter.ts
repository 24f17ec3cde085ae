// Runs a game's presenter inside a component.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../../engine/controller/snapshot.ts';
import { dealLabel } from '../../locales/narration.ts';
import { type Presenter, type Scene, type Sentences, sayChange, saySituation } from '../../presenter/scene.ts';
import { useHost } from '../platform/host.ts';
import { useKeyBindings } from './key-bindings.ts';
import type { GameProps } from './presentation.ts';

/** The scene to draw. The player's selection is kept until the cards move, and the scene's keys are bound. */
export function usePresenter<Selection extends object, OwnScene extends Scene>(
  { controller, view }: GameProps,
  present: Presenter<Selection, OwnScene>,
): OwnScene {
  const { text, announce } = useHost();
  const [held, hold] = useState<{ snapshot: Snapshot; selection: Partial<Selection> }>();
  const scene = present({
    controller,
    view,
    text: text.value,
    selection: held?.snapshot === view.snapshot ? held.selection : {},
    select: (selection) => hold({ snapshot: controller.view.snapshot, selection }),
    say: announce,
  });
  useKeyBindings(scene.keys);
  return scene;
}

export interface Narration {
  /** Nothing is said of this change. */
  readonly silent?: boolean;
  /** Said in place of the scene's own account of this change. */
  readonly instead?: Sentences | undefined;
  /** Said last. */
  readonly after?: string | false | undefined;
}

/** Tells a screen reader of each change of the cards, starting with the name of a new deal. */
export function useNarration({ view }: GameProps, scene: Scene, { silent, instead, after }: Narration = {}): void {
  const { text, announce } = useHost();
  const { snapshot } = view;
  useLayoutEffect(() => {
    if (silent) return;
    const isNew = snapshot.cause === 'deal' || snapshot.cause === 'resume';
    const name = isNew && `${dealLabel(snapshot.round.session.deal, text.value, snapshot.options)}.`;
    announce(name, ...(instead ?? sayChange(scene, view, text.value)), after);
  }, [snapshot]);
}

/** For `Tabletop`: how the game stands, and then every pile. */
export function useDescription({ view }: GameProps, scene: Scene): () => readonly string[] {
  const { text } = useHost();
  const asSentence = (line: string) => (/[.。]$/.test(line) ? line : `${line}.`);
  return () => [saySituation(scene, view, text.value), ...scene.describe().map(asSentence)];
}
