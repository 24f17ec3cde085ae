/** Milliseconds after the page was asked for. Past this, playing matters more than type. */
const PATIENCE = 2500;

/** Settles when the fonts have come, so that nothing moves when they do. */
export function fontsReady(): Promise<unknown> {
  const loaded = Promise.allSettled([...document.fonts].map((font) => font.load()));
  return Promise.race([loaded, new Promise((late) => setTimeout(late, PATIENCE - performance.now()))]);
}
