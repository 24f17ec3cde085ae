/**
 * Follows the screen on show. The first takes the place of what index.html shows by itself, once the `fonts` have
 * come. Each one's classes are copied to `data-main` on the root, for rules that would need `:has()` in older browsers.
 */
export function followMain(fonts: Promise<unknown>): void {
  const { body, documentElement: root } = document;
  const observer = new MutationObserver(() => {
    const main = body.querySelector('main');
    if (main) {
      fonts.then(() => document.getElementById('front')?.remove());
      observer.observe(main, { attributeFilter: ['class'] });
    }
    const classes = main?.className ?? '';
    if (root.dataset.main !== classes) root.dataset.main = classes;
  });
  observer.observe(body, { childList: true });
}
