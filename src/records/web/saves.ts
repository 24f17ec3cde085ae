// This tab's saves, kept in step with the other tabs'.
import { Saves } from '../../engine/controller/saves.ts';
import type { Store } from '../../engine/controller/store.ts';
import { REAL_TIMERS } from '../../engine/controller/timers.ts';
import { checkRecord, type RoundRecord } from '../../engine/record.ts';
import { hasEnded } from '../../engine/round.ts';
import { exportSettings } from '../../web/page/settings.ts';
import { reportSaving } from './notices.ts';
import { noteWorthKeeping } from './persistence.ts';
import { databaseStore } from './rounds.ts';
import { onStoreChange, tellOtherTabs } from './tabs.ts';
import { hasOldUnsent, setDown, takeOver } from './unsent.ts';

let isSetDown = false;

function setDownUnsent(): void {
  const { unsent } = saves.queue;
  if (isSetDown || unsent.length > 0) setDown('rounds', unsent);
  isSetDown = unsent.length > 0;
}

/** A browser draws the answer to a press before it delivers messages. Unlike a timer, a hidden tab does not slow them. */
function afterFrame(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((delivered) => {
    port1.onmessage = delivered;
    port2.postMessage(0);
  }).then(() => port1.close());
}

const store: Store = (job, durable) => afterFrame().then(() => databaseStore(job, durable));

function onSettled(): void {
  setDownUnsent();
  reportSaving('rounds', saves.queue.failing);
  if (!saves.queue.failing) tellOtherTabs('rounds');
}

class TabSaves extends Saves {
  override save(record: RoundRecord): Promise<void> {
    const saving = super.save(record);
    if (hasEnded(record)) {
      // A page can be closed without being told, so an ending is set down at once.
      setDownUnsent();
      // Nobody would miss a game that played itself.
      if (record.mode !== 'calm') noteWorthKeeping();
    }
    return saving;
  }
}

export const saves: Saves = new TabSaves(store, REAL_TIMERS, onSettled);

function sendLeftovers(records: readonly RoundRecord[]): void {
  for (const record of records) saves.queue.add(record);
  setDownUnsent();
}

onStoreChange((change) => {
  if (change === 'erased') saves.queue.clear();
  // A hidden tab catches up when it is shown.
  else if (change !== 'documents' && !document.hidden) saves.catchUp();
});
addEventListener('pagehide', setDownUnsent);

takeOver('rounds', (json) => sendLeftovers(JSON.parse(json).map(checkRecord)));
if (hasOldUnsent())
  saves.waitFor(
    import('../migrations/database.ts').then(({ migrateUnsent }) =>
      takeOver('1', (json) => sendLeftovers(migrateUnsent(json, exportSettings()))),
    ),
  );
