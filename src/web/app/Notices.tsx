import { type Signal, signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announcement } from '../page/announcer.ts';
import { text } from '../page/language.ts';
import { storageTrouble } from '../storage/notices.ts';
import { playing } from '../table/playing.ts';
import { applyUpdate, updateReady } from './offline/updates.ts';

/** A message that stays at the top of the screen until it is dismissed. */
export const notice: Signal<string | undefined> = signal();

function betweenGames(): boolean {
  const scene = playing.value?.seat.scene.value;
  return scene !== undefined && (scene.outcome !== 'playing' || scene.round.session.cursor === 0);
}

export function Notices(): JSX.Element {
  const [declined, setDeclined] = useState(false);
  const { saves, sharing, shell } = text.value;
  const trouble = notice.value ?? (storageTrouble.value && saves.trouble(storageTrouble.value));
  const offer = !trouble && !declined && updateReady.value && betweenGames();

  function dismiss() {
    if (offer) setDeclined(true);
    else (notice.value ? notice : storageTrouble).value = undefined;
  }

  return (
    <div role="alert">
      {(trouble || offer) && (
        <div class="notice paper">
          <p>{trouble || sharing.updateReady}</p>
          {offer && (
            <button type="button" class="button primary" onClick={applyUpdate}>
              {sharing.update}
            </button>
          )}
          <button type="button" class="button quiet icon" aria-label={shell.close} onClick={dismiss}>
            <X aria-hidden="true" />
          </button>
        </div>
      )}
    </div>
  );
}

export function Status(): JSX.Element {
  const { serial, words } = announcement.value;
  return (
    <div role="status" class="spoken">
      <p key={serial}>{words}</p>
    </div>
  );
}
