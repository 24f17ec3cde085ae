// The copying methods of arrays, which came in Safari 16 and Chrome 110. The build imports this where they are used.
// They may land in somebody else's page, so they keep to the standard.

const METHODS: ThisType<readonly unknown[]> & object = {
  toReversed() {
    return Array.from(this).reverse();
  },
  toSorted(compare?: (a: unknown, b: unknown) => number) {
    return Array.from(this).sort(compare);
  },
  toSpliced(...change: [number, number]) {
    const copy = Array.from(this);
    copy.splice(...change);
    return copy;
  },
  with(index: number, value: unknown) {
    const copy = Array.from(this);
    const whole = Math.trunc(index) || 0;
    const place = whole < 0 ? whole + copy.length : whole;
    if (place < 0 || place >= copy.length) throw new RangeError(`Invalid index: ${index}`);
    copy[place] = value;
    return copy;
  },
};

for (const [name, value] of Object.entries(METHODS))
  if (!(name in [])) Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
