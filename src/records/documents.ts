// What is kept besides games: a class, a child, a deck that is being entered.

export interface DocumentKind<Value> {
  readonly name: string;
  /** Gives `undefined` for a value that is damaged. */
  parse(value: unknown): Value | undefined;
  /**
   * Joins two copies of a document. It is commutative, associative and idempotent, and reads no clock, so that tabs
   * and devices agree in the end. A deletion is therefore a value too.
   */
  merge(a: Value, b: Value): Value;
}

/** A document as it is stored and backed up. */
export interface StoredDocument {
  readonly kind: string;
  readonly id: string;
  readonly value: unknown;
}

/** A part of a document that an edit replaces, such as a name. `version` counts its edits. */
export interface Versioned<Value> {
  readonly value: Value;
  readonly version: number;
}

export function revise<Value>(old: Versioned<Value> | undefined, value: Value): Versioned<Value> {
  return { value, version: (old?.version ?? 0) + 1 };
}

/** The later of two edits. Between two that were made apart, every device picks the same one. */
export function later<Value>(a: Versioned<Value>, b: Versioned<Value>): Versioned<Value> {
  if (a.version !== b.version) return a.version > b.version ? a : b;
  return JSON.stringify([a.value]) >= JSON.stringify([b.value]) ? a : b;
}
