import { CHILD, CHILD_PICTURE } from './children.ts';
import { CLASS } from './classes.ts';
import { DECK_DRAFT } from './deck-draft.ts';
import type { DocumentKind, StoredDocument } from './documents.ts';

/** These describe one device, so a backup neither carries nor changes them. */
const LOCAL: readonly DocumentKind<unknown>[] = [CHILD_PICTURE];
const KINDS: readonly DocumentKind<unknown>[] = [CLASS, CHILD, DECK_DRAFT, ...LOCAL];

const kindOf = ({ kind }: StoredDocument) => KINDS.find(({ name }) => name === kind);

export function isBackedUp({ kind }: StoredDocument): boolean {
  return !LOCAL.some(({ name }) => name === kind);
}

/** Gives `undefined` for a document that is damaged, or of no known kind. */
export function parseDocument(stored: StoredDocument): StoredDocument | undefined {
  const value = kindOf(stored)?.parse(stored.value);
  return value === undefined ? undefined : { kind: stored.kind, id: stored.id, value };
}

/** Takes two copies that `parseDocument` has given. */
export function mergeDocuments(a: StoredDocument | undefined, b: StoredDocument): StoredDocument {
  return a ? { ...b, value: kindOf(b)?.merge(a.value, b.value) } : b;
}
