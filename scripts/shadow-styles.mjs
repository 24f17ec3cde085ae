// The app's style sheets, made fit for a shadow root in somebody else's page.

/** A PostCSS plugin. */
const intoShadow = {
  postcssPlugin: 'into-shadow',
  AtRule: { 'font-face': (rule) => rule.remove() },
  Rule(rule) {
    rule.selector = rule.selector.replace(/(?<![\w.-])(:root|html|body)(?![\w-])/g, '.root');
  },
  Declaration(declaration) {
    declaration.value = declaration.value
      .replace(/(-?[\d.]+)rem\b/g, 'calc($1 * var(--rem))')
      .replace(/env\(safe-area-inset-\w+\)/g, '0px');
  },
};

/** A Vite plugin. It gathers the styles of every game in one file. */
export function shadowStyles() {
  return {
    name: 'shadow-styles',
    config: () => ({ build: { cssCodeSplit: false }, css: { postcss: { plugins: [intoShadow] } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
        // Custom properties pass into a shadow root, and `all` leaves them be.
        const names = new Set(sheet.source.match(/(?<=var\()--[\w-]+/g));
        sheet.source += `.frame{${[...names].map((name) => `${name}:initial`).join(';')}}\n`;
      },
    },
  };
}
