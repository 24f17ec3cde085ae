import { KEY_WORDS } from './board.ts';

// A position's record is its key, then these.
const [PARENT, STEP, SHIFTS, QUEUED_BEHIND] = [KEY_WORDS, KEY_WORDS + 1, KEY_WORDS + 2, KEY_WORDS + 3];
const RECORD = KEY_WORDS + 4;
const FIRST_CAPACITY = 256;

/** No record lies at place 0, so it can mean none. */
export const NONE = 0;

/** Every position a search has met, known by the place of its record, and a queue of those not yet tried. */
export class Frontier {
  records: Int32Array = new Int32Array(FIRST_CAPACITY * RECORD);
  size = 0;

  /** Open addressing, at most half full. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);
  /** For each cost, the latest position queued at it. */
  private readonly queues: number[] = [];
  private cheapest = 0;

  /** Records a position, or gives `NONE` if it was met before. `shifts` counts the moves between columns that led to it. */
  add(key: Int32Array, parent: number, step: number, shifts: number): number {
    if ((this.size + 1) * RECORD === this.records.length) this.grow();
    const slot = this.slotOf(key, 0);
    if (this.slots[slot] !== NONE) return NONE;
    const { records } = this;
    const position = ++this.size * RECORD;
    for (let word = 0; word < KEY_WORDS; word++) records[position + word] = key[word] as number;
    records[position + PARENT] = parent;
    records[position + STEP] = step;
    records[position + SHIFTS] = shifts;
    this.slots[slot] = position;
    return position;
  }

  enqueue(position: number, cost: number): void {
    while (this.queues.length <= cost) this.queues.push(NONE);
    this.records[position + QUEUED_BEHIND] = this.queues[cost] as number;
    this.queues[cost] = position;
    this.cheapest = Math.min(this.cheapest, cost);
  }

  takeCheapest(): number {
    for (; this.cheapest < this.queues.length; this.cheapest++) {
      const position = this.queues[this.cheapest] as number;
      if (position === NONE) continue;
      this.queues[this.cheapest] = this.records[position + QUEUED_BEHIND] as number;
      return position;
    }
    return NONE;
  }

  shiftsTo(position: number): number {
    return this.records[position + SHIFTS] as number;
  }

  /** The steps from the first position to this one. */
  stepsTo(position: number): number[] {
    const steps: number[] = [];
    for (let now = position; this.records[now + PARENT] !== NONE; now = this.records[now + PARENT] as number)
      steps.push(this.records[now + STEP] as number);
    return steps.reverse();
  }

  /** The slot that holds the key at that place, or the free one where it belongs. */
  private slotOf(keys: Int32Array, place: number): number {
    const { records, slots } = this;
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) {
      hash = Math.imul(hash ^ (keys[place + word] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const slot = hash & (slots.length - 1);
      const position = slots[slot] as number;
      if (position === NONE) return slot;
      let word = 0;
      while (word < KEY_WORDS && records[position + word] === keys[place + word]) word++;
      if (word === KEY_WORDS) return slot;
    }
  }

  private grow(): void {
    const records = new Int32Array(this.records.length * 2);
    records.set(this.records);
    this.records = records;
    this.slots = new Int32Array(this.slots.length * 2);
    for (let position = RECORD; position <= this.size * RECORD; position += RECORD)
      this.slots[this.slotOf(records, position)] = position;
  }
}
