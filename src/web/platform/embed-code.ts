import { parseLink } from './links.ts';

/** The options that are attributes too. A day's puzzle is its deal and its forks. */
const OPTIONS = ['forks', 'riders', 'seconds'];

const escapeHtml = (words: string) => words.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Two lines that put the table at this link in another page. The link inside shows where the script cannot run. */
export function embedCode(link: string): string {
  const { screen, rest, query } = parseLink(new URL(link).hash);
  const table = query.has('level')
    ? [['level', query.get('level')]]
    : [['deal', rest], ...OPTIONS.map((name) => [name, query.get(name)])];
  const attributes = [['game', screen], ...table].map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : '',
  );
  return `<script type="module" src="${escapeHtml(new URL('embed.js', link).href)}"></script>
<clock-solitaire${attributes.join('')}><a href="${escapeHtml(link)}">Clock Solitaire</a></clock-solitaire>`;
}
