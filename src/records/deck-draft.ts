// The deck that is being entered in "Use my own deck".
import * as v from 'valibot';
import { ORDERS, type Order } from '../cards/reader/order.ts';
import { wholeNumber } from '../engine/save.ts';
import { type DocumentKind, later, type Versioned } from './documents.ts';

export interface Draft {
  readonly text: string;
  /** Absent until the player has chosen one. */
  readonly order?: Order | undefined;
  /** For each place that was left empty, the number of cards before it. */
  readonly gaps: readonly number[];
}

/** There is only one draft. */
export const DRAFT_ID = 'draft';

const schema = v.object({
  value: v.object({
    text: v.string(),
    order: v.optional(v.picklist(ORDERS)),
    gaps: v.pipe(v.array(wholeNumber), v.maxLength(52)),
  }),
  version: wholeNumber,
});

export const DECK_DRAFT: DocumentKind<Versioned<Draft>> = {
  name: 'deck',
  parse(value) {
    const read = v.safeParse(schema, value);
    return read.success ? read.output : undefined;
  },
  merge: later,
};
