import sans from '@fontsource/figtree/files/figtree-latin-400-normal.woff2';
import bold from '@fontsource/figtree/files/figtree-latin-700-normal.woff2';
import serif from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2';

/** `@font-face` does nothing in a shadow root, so the fonts join the page's, under names that it will not have. */
export function addFonts(): void {
  for (const [family, weight, address] of [
    ['serif', '600', serif],
    ['sans', '400', sans],
    ['sans', '700', bold],
  ] as const)
    document.fonts.add(new FontFace(`clock-solitaire-${family}`, `url("${address}")`, { weight, display: 'swap' }));
}
