// This tab's saves, kept in step with the other tabs'.
import { Saves } from '../../session/controller/saves.ts';
import { REAL_TIMERS } from '../../session/controller/timers.ts';
import type { Write } from '../../session/controller/writing.ts';
import { parseRecord } from '../../session/record.ts';
import { raise, withdraw } from '../storage/notices.ts';
import { databaseStore } from '../storage/rounds.ts';

const UNSENT = 'clock-solitaire.unsent.1';
const otherTabs = new BroadcastChannel('clock-solitaire');
/** The rounds of this tab's that are set down. */
let setDown: readonly string[] = [];

export function tellOtherTabs(): void {
  otherTabs.postMessage('saved');
}

function changeUnsent(change: (writes: Write[]) => readonly Write[]): void {
  try {
    const writes = change(JSON.parse(localStorage.getItem(UNSENT) ?? '[]'));
    if (writes.length > 0) localStorage.setItem(UNSENT, JSON.stringify(writes));
    else localStorage.removeItem(UNSENT);
  } catch {
    // Storage is denied, and the player has been told that nothing can be saved.
  }
}

/** A write reads before it writes, and a closing page gets no time for that. The next page to open sends these. */
function setDownUnsent(): void {
  const { unsent } = saves;
  if (unsent.length + setDown.length > 0)
    changeUnsent((writes) => [...writes.filter(({ record }) => !setDown.includes(record.id)), ...unsent]);
  setDown = unsent.map(({ record }) => record.id);
}

/** A browser draws the answer to a press before it delivers messages. Unlike a timer, a hidden tab does not slow them. */
function afterFrame(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((delivered) => {
    port1.onmessage = delivered;
    port2.postMessage(0);
  }).then(() => port1.close());
}

class TabSaves extends Saves {
  override save(write: Write): Promise<void> {
    const saving = super.save(write);
    // A page can be closed without being told.
    if (write.result) setDownUnsent();
    return saving;
  }
}

export const saves: Saves = new TabSaves(
  (job, durable) => afterFrame().then(() => databaseStore(job, durable)),
  REAL_TIMERS,
  (saved) => {
    if (!saved) return raise('unsaved');
    withdraw('unsaved');
    setDownUnsent();
    tellOtherTabs();
  },
);

function isWhole(write: Write): boolean {
  try {
    return [write.record, write.result ?? write.record].map(parseRecord).length > 0;
  } catch {
    return false;
  }
}

// A hidden tab catches up when it is shown.
otherTabs.onmessage = () => document.hidden || saves.catchUp();
addEventListener('pagehide', setDownUnsent);

let leftovers: Write[] = [];
changeUnsent((writes) => {
  leftovers = writes.filter(isWhole);
  return leftovers;
});
setDown = leftovers.map(({ record }) => record.id);
for (const write of leftovers) saves.save(write);
