// The oldest browsers that the web app and the element run on, and what the build does for them.
import { join } from 'node:path';
import { root } from './tools.mjs';

/** By their names in MDN's compatibility data. */
export const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 100, firefox: 115 };
export const POLYFILLED = ['toReversed', 'toSorted', 'toSpliced', 'with'];

const POLYFILLS = join(root, 'src/web/platform/polyfills.ts').replaceAll('\\', '/');
const NEEDS_POLYFILL = new RegExp(`\\.(${POLYFILLED.join('|')})\\(`);

/** An ES5 expression: the sentence for a browser below the floor, in its language, or '' for any other. */
export function refusal(sentences) {
  // Each of these came with one of the floor's versions: `throwIfAborted` in Chrome, and `toSorted` in Firefox.
  return `(function (sentences) {
    var recent = window.HTMLDialogElement && [].at && window.AbortSignal && AbortSignal.prototype.throwIfAborted;
    var firefox = 'MozAppearance' in document.documentElement.style;
    return recent && (!firefox || [].toSorted) ? '' : sentences[navigator.language.split('-')[0]] || sentences.en;
  })(${JSON.stringify(sentences)})`;
}

/** Each module imports the polyfills if it needs them, so they come first in any chunk or worker. */
function polyfills() {
  return {
    name: 'polyfills',
    transform: {
      filter: { id: { include: /\.[jt]sx?$/, exclude: POLYFILLS }, code: NEEDS_POLYFILL },
      handler: (code, id) =>
        id.includes('node_modules') ? null : { code: `import ${JSON.stringify(POLYFILLS)};${code}`, map: null },
    },
  };
}

/** Chrome has `dvh` from 108. A second declaration would not do as a fallback, where the first holds a `var()`. */
const dynamicHeights = {
  postcssPlugin: 'dynamic-heights',
  Declaration(declaration) {
    if (declaration.prop !== '--dvh')
      declaration.value = declaration.value.replace(/(-?[\d.]+)dvh\b/g, 'calc($1 * var(--dvh))');
  },
};

/** A Vite plugin. `sentences` say that a browser is too old, by language. */
export function oldBrowsers(sentences) {
  const { safari, safari_ios, chrome, firefox } = FLOOR;
  const settings = {
    name: 'old-browsers',
    config: () => ({
      // This also lowers class fields, at 1.4 kB: Safari 15 has them, but loses their scope (WebKit bug 236843).
      build: { target: [`safari${safari}`, `ios${safari_ios}`, `chrome${chrome}`, `firefox${firefox}`] },
      css: { postcss: { plugins: [dynamicHeights] } },
      worker: { format: 'es', plugins: () => [polyfills()] },
    }),
    transformIndexHtml: (html) => html.replace('TOO_OLD', refusal(sentences)),
  };
  return [settings, polyfills()];
}
