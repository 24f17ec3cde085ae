/** Told the share of a long job that is done, from 0 to 1. */
export type Progress = (share: number) => void;

const SLICE = 50;

/** Visits each item, and lets the page draw every `SLICE` milliseconds. */
export async function inSlices<Item>(
  items: readonly Item[],
  onProgress: Progress,
  visit: (item: Item, place: number) => void,
): Promise<void> {
  let since = performance.now();
  for (const [place, item] of items.entries()) {
    visit(item, place);
    // A hidden page has nothing to draw, and its timers crawl.
    if (document.hidden || performance.now() - since < SLICE) continue;
    onProgress(place / items.length);
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
}
