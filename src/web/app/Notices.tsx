import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Controller } from '../../session/controller/controller.ts';
import { host } from '../page/host.ts';
import { text } from '../page/language.ts';
import { playing } from '../page/playing.ts';
import { storageTrouble } from '../storage/notices.ts';
import { useView } from '../table/Table.tsx';
import { applyUpdate, updateReady } from './offline/updates.ts';

const { notice } = host;

function Notice({
  words,
  dismiss,
  children,
}: {
  readonly words: string;
  dismiss(): void;
  readonly children?: JSX.Element;
}) {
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

/** A new version is offered only between games. */
function UpdateOffer({ controller, dismiss }: { readonly controller: Controller; dismiss(): void }) {
  const { over, played } = useView(controller).moment;
  if (!over && played.length > 0) return null;
  return (
    <Notice words={text.value.shell.updateReady} dismiss={dismiss}>
      <button type="button" class="button primary" onClick={applyUpdate}>
        {text.value.shell.update}
      </button>
    </Notice>
  );
}

export function Notices(): JSX.Element {
  const [declined, setDeclined] = useState(false);
  const trouble = notice.value ?? (storageTrouble.value && text.value.shell.trouble(storageTrouble.value));
  const controller = !trouble && !declined && updateReady.value && playing.value?.controller;
  return (
    <div role="alert">
      {trouble && (
        <Notice words={trouble} dismiss={() => ((notice.value ? notice : storageTrouble).value = undefined)} />
      )}
      {controller && <UpdateOffer controller={controller} dismiss={() => setDeclined(true)} />}
    </div>
  );
}
