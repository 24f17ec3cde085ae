// This tab's saves, kept in step with the other tabs'.
import { Saves } from '../../session/controller/saves.ts';
import { REAL_TIMERS } from '../../session/controller/timers.ts';
import type { Write } from '../../session/controller/writing.ts';
import { parseRecord } from '../../session/record.ts';
import { raise, withdraw } from '../storage/notices.ts';
import { databaseStore } from '../storage/rounds.ts';

const UNSENT = 'clock-solitaire.unsent.1';
const otherTabs = new BroadcastChannel('clock-solitaire');

export function tellOtherTabs(): void {
  otherTabs.postMessage('saved');
}

export const saves: Saves = new Saves(databaseStore, REAL_TIMERS, (saved) => {
  if (!saved) return raise('unsaved');
  withdraw('unsaved');
  tellOtherTabs();
});

// A hidden tab catches up when it is shown.
otherTabs.onmessage = () => document.hidden || saves.catchUp();

function withUnsent(use: (writes: Write[]) => readonly Write[]): void {
  try {
    const kept = use(JSON.parse(localStorage.getItem(UNSENT) ?? '[]'));
    if (kept.length > 0) localStorage.setItem(UNSENT, JSON.stringify(kept));
    else localStorage.removeItem(UNSENT);
  } catch {
    // Storage is denied, and the player has been told that nothing can be saved.
  }
}

function sendLeftovers(): void {
  withUnsent((writes) => {
    for (const write of writes)
      if (isWhole(write) && !saves.unsent.some(({ record }) => record.id === write.record.id)) saves.save(write);
    return [];
  });
}

function isWhole(write: Write): boolean {
  try {
    return [write.record, write.result ?? write.record].map(parseRecord).length > 0;
  } catch {
    return false;
  }
}

// A write reads before it writes, and a closing page gets no time for that. The next page to open sends it.
addEventListener('pagehide', () => withUnsent((earlier) => [...earlier, ...saves.unsent]));
window.addEventListener('pageshow', ({ persisted }) => persisted && sendLeftovers());
sendLeftovers();
