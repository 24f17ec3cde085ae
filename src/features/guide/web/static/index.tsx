// The site's static HTML. scripts/static-pages.mjs runs this in Node during the build; no browser downloads it.
import '../../../../web/ui/styles/theme.css';
import '../../../../web/ui/styles/base.css';
import '../../../../web/ui/styles/controls.css';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { GAME_IDS } from '../../../../games/names.ts';
import { type Host, HostContext } from '../../../../web/platform/host.ts';
import { LANGUAGES, makeLanguage } from '../../../../web/platform/language.ts';
import { guidePath } from '../../addresses.ts';
import { FrontBody, FrontHead } from './FrontPage.tsx';
import { GuidePage } from './GuidePage.tsx';

export interface Site {
  /** The site's whole address, with its closing slash, if the build was told it. */
  readonly url: string | undefined;
  /** The guide's style sheet, from the top of the site. */
  readonly styles: string;
}

export interface StaticPages {
  /** What goes into index.html. */
  readonly front: { readonly head: string; readonly body: string };
  /** Whole files, by their paths. */
  readonly files: ReadonlyMap<string, string>;
}

/** A still page takes nothing from its host but the words. */
async function hostIn(tag: string): Promise<Host> {
  const language = makeLanguage(() => [tag]);
  await language.follow();
  await Promise.all([language.need('games'), language.need('screens')]);
  return { language, text: language.text } as Host;
}

function Sitemap({ url }: { readonly url: string }) {
  const paths = ['', ...LANGUAGES.flatMap((language) => GAME_IDS.map((game) => guidePath(game, language)))];
  return h(
    'urlset',
    { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' },
    paths.map((path) => h('url', null, h('loc', null, url + path))),
  );
}

export async function renderStaticPages(site: Site): Promise<StaticPages> {
  const files = new Map<string, string>();
  for (const language of LANGUAGES) {
    const host = await hostIn(language);
    for (const game of GAME_IDS) {
      const path = guidePath(game, language);
      const top = path.replace(/[^/]+/g, '..');
      const html = renderToString(
        <HostContext value={host}>
          <GuidePage game={game} top={top} siteUrl={site.url} styles={site.styles} />
        </HostContext>,
      );
      // The court figures are named from the top of the host, but the site may be in a folder.
      files.set(`${path}index.html`, `<!doctype html>${html.replaceAll('"/assets/', `"${top}assets/`)}`);
    }
  }
  if (site.url)
    files.set('sitemap.xml', `<?xml version="1.0" encoding="UTF-8"?>${renderToString(<Sitemap url={site.url} />)}`);
  const front = { head: renderToString(<FrontHead siteUrl={site.url} />), body: renderToString(<FrontBody />) };
  return { front, files };
}
