import type { Frame } from './layout.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid extends Size {
  /** The middle of a cell, counted from 1 in reading order. A short last row is centred. */
  cell(place: number): Frame;
}

/** So many cells in rows, in whichever of the row lengths makes them largest in a room of this shape. */
export function largestGrid(cells: number, { width, height }: Size, lengths: readonly number[], aspect: number): Grid {
  const size = (across: number) => Math.min(aspect / (across * width), 1 / (Math.ceil(cells / across) * height));
  const across = lengths.reduce((best, next) => (size(next) > size(best) ? next : best));
  const down = Math.ceil(cells / across);
  return {
    width: across * width,
    height: down * height,
    cell(place) {
      const row = Math.floor((place - 1) / across);
      const inRow = Math.min(across, cells - row * across);
      return {
        x: (((place - 1) % across) - (inRow - 1) / 2) * width,
        y: (row - (down - 1) / 2) * height,
        angle: 0,
        scale: 1,
      };
    },
  };
}
