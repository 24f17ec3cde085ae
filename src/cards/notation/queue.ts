import { type Code, DECK_SIZE } from './codes.ts';
import { arrange, type Order, type ReadDeck } from './order.ts';

/** A deck's cards, then whether it is known to be listed by piles. */
const RECORD = DECK_SIZE + 1;

/** Decks that wait until their order is known, at a byte a card. */
export class DeckQueue {
  #bytes = new Uint8Array(RECORD);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  push(codes: ArrayLike<Code>, asPiles: boolean): void {
    const from = this.#length++ * RECORD;
    if (from === this.#bytes.length) {
      const larger = new Uint8Array(from * 2);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(codes, from);
    this.#bytes[from + DECK_SIZE] = Number(asPiles);
  }

  *drain(order: Order): Generator<ReadDeck> {
    const end = this.#length * RECORD;
    this.#length = 0;
    for (let from = 0; from < end; from += RECORD)
      yield arrange(this.#bytes, from, this.#bytes[from + DECK_SIZE] ? 'piles' : order);
  }
}
