import { NAMES, parseGame } from '../../games/names.ts';
import { parseLink } from '../../web/platform/links.ts';

const escapeHtml = (words: string) => words.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Two lines that put the table at this link in another page. The link inside shows where the script cannot run. */
export function embedCode(link: string): string {
  const { screen, rest, query } = parseLink(new URL(link).hash);
  const attributesOfGame = NAMES[parseGame(screen)].attributes ?? [];
  // A day has no attribute, so its puzzle goes by its deal and its options.
  const table = query.has('level')
    ? [['level', query.get('level')]]
    : [['deal', rest], ...attributesOfGame.map((name) => [name, query.get(name)])];
  const attributes = [['game', screen], ...table].map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : '',
  );
  return `<script type="module" src="${escapeHtml(new URL('embed.js', link).href)}"></script>
<clock-solitaire${attributes.join('')}><a href="${escapeHtml(link)}">Clock Solitaire</a></clock-solitaire>`;
}
