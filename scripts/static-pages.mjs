// Writes the guide, the sitemap and the front page's own words, from the components in src/features/guide/web/static.
import { basename, join } from 'node:path';
import { build } from 'vite';
import { oldBrowsers } from './floor.mjs';
import { root } from './tools.mjs';

/** The address at which the site will be published, with its closing slash. Undefined if it is not set. */
export function parseSiteUrl(setting) {
  if (!setting?.trim()) return undefined;
  const url = URL.canParse(setting) ? new URL(setting) : undefined;
  const folder = url && url.origin + url.pathname;
  if (!/^https?:/.test(folder) || url.href !== folder || folder.endsWith('.html'))
    throw new Error(`SITE_URL must be the address of a folder, such as https://example.org/clock/, not "${setting}".`);
  return folder.endsWith('/') ? folder : `${folder}/`;
}

/** Bundles the components so that Node can run them. Gives that module, and the styles and pictures that it uses. */
async function loadComponents() {
  const { output } = await build({
    configFile: false,
    root: join(root, 'src', 'app'),
    logLevel: 'warn',
    publicDir: false,
    plugins: [oldBrowsers({})],
    // The style sheet lies beside its fonts. A page mends its own addresses, since only it knows how deep it lies.
    experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === 'css' ? basename(file) : `/${file}`) },
    ssr: { noExternal: true },
    build: {
      ssr: '../features/guide/web/static/index.tsx',
      write: false,
      ssrEmitAssets: true,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const { code } = output.find((file) => file.isEntry);
  const components = await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
  return { ...components, assets: output.filter((file) => file.type === 'asset') };
}

/** Gives what goes into index.html, and every other file by its path. */
export async function renderSite(siteUrl) {
  const { renderStaticPages, assets } = await loadComponents();
  const styles = assets.find(({ fileName }) => fileName.endsWith('.css')).fileName;
  const { front, files } = await renderStaticPages({ url: siteUrl, styles });
  return { front, files: new Map([...files, ...assets.map(({ fileName, source }) => [fileName, source])]) };
}

/** A Vite plugin. */
export function staticPages(siteUrl) {
  let site;
  return {
    name: 'static-pages',
    apply: 'build',
    async buildStart() {
      site = await renderSite(siteUrl);
    },
    generateBundle(_, bundle) {
      // Fonts and court figures have the same names in the app, and are stored once.
      for (const [fileName, source] of site.files)
        if (!bundle[fileName]) this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml: (html) =>
      html.replace('<!-- front head -->', () => site.front.head).replace('<!-- front body -->', () => site.front.body),
  };
}
