// Tells the other tabs, and the rest of this one, that the database has changed.

/** `all` is an import, and `erased` is Erase everything. */
export type Change = 'rounds' | 'documents' | 'all' | 'erased';

const channel = new BroadcastChannel('clock-solitaire');
const listeners = new Set<(change: Change) => void>();

function tellListeners(change: Change): void {
  for (const listener of listeners) listener(change);
}

channel.onmessage = ({ data }) => tellListeners(data);

export function onStoreChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function tellOtherTabs(change: Change): void {
  channel.postMessage(change);
}

export function tellAllTabs(change: Change): void {
  tellListeners(change);
  tellOtherTabs(change);
}
