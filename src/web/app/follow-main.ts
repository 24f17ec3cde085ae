/** Copies the screen's classes to `data-main` on the root, for rules that would need `:has()` in older browsers. */
export function followMain(): void {
  const { body, documentElement: root } = document;
  const observer = new MutationObserver(() => {
    const main = body.querySelector('main');
    if (main) observer.observe(main, { attributeFilter: ['class'] });
    const classes = main?.className ?? '';
    if (root.dataset.main !== classes) root.dataset.main = classes;
  });
  observer.observe(body, { childList: true });
}
