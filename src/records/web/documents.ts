// Documents are saved as games are: at once, again after a failure, and set down if the page closes first.
import { type ReadonlySignal, signal } from '@preact/signals';
import { REAL_TIMERS } from '../../engine/controller/timers.ts';
import { WriteQueue } from '../../engine/controller/write-queue.ts';
import { mergeDocuments, parseDocument } from '../document-kinds.ts';
import type { DocumentKind, StoredDocument } from '../documents.ts';
import { inTime, withDatabase } from './database.ts';
import { raise, reportSaving } from './notices.ts';
import { noteWorthKeeping } from './persistence.ts';
import { send, type WriteTransaction } from './stores.ts';
import { onStoreChange, tellOtherTabs } from './tabs.ts';
import { setDown, takeOver } from './unsent.ts';

export interface Documents<Value> {
  /** By id, with the changes that are not stored yet. Other tabs and imports keep it up to date. */
  readonly all: ReadonlySignal<ReadonlyMap<string, Value>>;
  /** Settles when `all` has what is stored, or the store has failed. */
  readonly loaded: Promise<void>;
  /** Merges the value with what is there. Settles when it is stored, or has failed for now. */
  save(id: string, value: Value): Promise<void>;
}

/** Merges a document with the stored copy, and says whether that changed. */
export async function storeDocument(transaction: WriteTransaction, document: StoredDocument): Promise<boolean> {
  const documents = transaction.objectStore('documents');
  const found = await documents.get([document.kind, document.id]);
  const stored = found && parseDocument(found);
  if (found && !stored) {
    raise('set-aside');
    send(transaction.objectStore('aside').add(found));
  }
  const merged = mergeDocuments(stored, document);
  if (JSON.stringify(merged.value) === JSON.stringify(stored?.value)) return false;
  send(documents.put(merged));
  return true;
}

function sendDocument(document: StoredDocument): Promise<void> {
  return inTime(
    withDatabase(async (database) => {
      const transaction: WriteTransaction = database.transaction(['documents', 'aside'], 'readwrite');
      await Promise.all([storeDocument(transaction, document), transaction.done]);
    }),
  );
}

export const documentQueue: WriteQueue<StoredDocument> = new WriteQueue<StoredDocument>({
  send: sendDocument,
  keyOf: ({ kind, id }) => `${kind} ${id}`,
  join: mergeDocuments,
  timers: REAL_TIMERS,
  onSettled() {
    setDown('documents', documentQueue.unsent);
    reportSaving('documents', documentQueue.failing);
    if (!documentQueue.failing) tellOtherTabs('documents');
  },
});

function saveDocument(document: StoredDocument): Promise<void> {
  const saving = documentQueue.add(document);
  setDown('documents', documentQueue.unsent);
  return saving;
}

onStoreChange((change) => change === 'erased' && documentQueue.clear());
takeOver('documents', (json) => {
  for (const document of JSON.parse(json).map(parseDocument)) if (document) saveDocument(document);
});

/** Call it once for a kind, and share what it gives. */
export function openDocuments<Value>(kind: DocumentKind<Value>): Documents<Value> {
  const all = signal<ReadonlyMap<string, Value>>(new Map());

  function show(documents: readonly StoredDocument[]): void {
    const next = new Map(all.peek());
    for (const { id, value } of documents.filter((document) => document.kind === kind.name)) {
      const [shown, parsed] = [next.get(id), kind.parse(value)];
      if (parsed !== undefined) next.set(id, shown === undefined ? parsed : kind.merge(shown, parsed));
    }
    all.value = next;
  }

  async function load(): Promise<void> {
    const { unsent } = documentQueue;
    const range = IDBKeyRange.bound([kind.name], [kind.name, []]);
    const stored = await documentQueue.read(inTime(withDatabase((database) => database.getAll('documents', range))));
    show([...(stored ?? []), ...unsent]);
  }

  function save(id: string, value: Value): Promise<void> {
    const document = { kind: kind.name, id, value };
    show([document]);
    noteWorthKeeping();
    return saveDocument(document);
  }

  onStoreChange((change) => {
    if (change === 'erased') all.value = new Map();
    else if (change !== 'rounds') load();
  });
  return { all, loaded: load(), save };
}
