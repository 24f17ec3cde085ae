import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Controller } from '../engine/controller/controller.ts';
import { storageTrouble } from '../records/web/notices.ts';
import { isAdviceDue, noteAdviceGiven } from '../records/web/persistence.ts';
import { link } from '../web/page/address.ts';
import { host } from '../web/page/host.ts';
import { text } from '../web/page/language.ts';
import { playing } from '../web/page/playing.ts';
import { useView } from '../web/table/Table.tsx';
import { applyUpdate, updateReady } from './offline/updates.ts';
import { SCREENS } from './screens.ts';

interface Props {
  readonly words: string;
  dismiss(): void;
  readonly children?: ComponentChildren;
}

function Notice({ words, dismiss, children }: Props) {
  return (
    <div class="notice paper">
      <p>{words}</p>
      {children}
      <button type="button" class="button quiet icon" aria-label={text.value.shell.close} onClick={dismiss}>
        <X aria-hidden="true" />
      </button>
    </div>
  );
}

function UpdateButton() {
  return (
    <button type="button" class="button primary" onClick={applyUpdate}>
      {text.value.shell.update}
    </button>
  );
}

/** A new version is offered only between games. */
function UpdateOffer({ controller, dismiss }: { readonly controller: Controller; dismiss(): void }) {
  const { over, played } = useView(controller).snapshot;
  if (!over && played.length > 0) return null;
  return (
    <Notice words={text.value.shell.updateReady} dismiss={dismiss}>
      <UpdateButton />
    </Notice>
  );
}

/** Whether to say now that the browser may forget the site, and the way to stop saying it. It is said once. */
function useStorageAdvice(): readonly [shown: boolean, dismiss: () => void] {
  const [shown, setShown] = useState(false);
  const [here, controller] = [link.value, playing.value?.controller];
  function offer() {
    if (!isAdviceDue()) return;
    noteAdviceGiven();
    setShown(true);
  }
  // The calm moments are an ending, and arriving at the top of a screen on which nothing is playing.
  useLayoutEffect(() => controller?.subscribe(({ snapshot }) => snapshot.over && offer()), [controller]);
  useLayoutEffect(() => {
    if (SCREENS.has(here.screen) && here.screen !== 'calm' && !here.rest) offer();
  }, [here]);
  return [shown, () => setShown(false)];
}

export function Notices(): JSX.Element {
  const say = text.value.shell;
  const [declined, setDeclined] = useState(false);
  const [advising, dismissAdvice] = useStorageAdvice();
  const [notice, trouble, controller] = [host.notice.value, storageTrouble.value, playing.value?.controller];

  function mostUrgent() {
    if (notice) return <Notice words={notice} dismiss={() => (host.notice.value = undefined)} />;
    if (trouble)
      return (
        <Notice words={say.trouble[trouble]} dismiss={() => (storageTrouble.value = undefined)}>
          {trouble === 'outdated' && <UpdateButton />}
        </Notice>
      );
    if (advising) return <Notice words={say.mayForget} dismiss={dismissAdvice} />;
    if (!controller || declined || !updateReady.value) return null;
    return <UpdateOffer controller={controller} dismiss={() => setDeclined(true)} />;
  }

  return <div role="alert">{mostUrgent()}</div>;
}
