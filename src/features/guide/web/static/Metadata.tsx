import type { JSX } from 'preact';

interface Props {
  readonly title: string;
  readonly description: string;
  /** The page's own place, from the top of the site. */
  readonly path: string;
  /** The way from this page to the top of the site. */
  readonly top: string;
  readonly siteUrl: string | undefined;
  /** The page's place in each language, by the language's tag. */
  readonly translations?: Readonly<Record<string, string>>;
}

/** What a page tells browsers, search engines and link previews. The last two need whole addresses. */
export function Metadata({ title, description, path, top, siteUrl, translations = {} }: Props): JSX.Element {
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta name="theme-color" content="#0b2a24" />
      <link rel="icon" href={`${top}icon.svg`} type="image/svg+xml" />
      <link rel="apple-touch-icon" href={`${top}apple-touch-icon.png`} />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={`${siteUrl ?? top}preview.jpg`} />
      <meta name="twitter:card" content="summary_large_image" />
      {siteUrl && (
        <>
          <meta property="og:url" content={siteUrl + path} />
          <link rel="canonical" href={siteUrl + path} />
          {Object.entries(translations).map(([tag, translation]) => (
            <link key={tag} rel="alternate" hreflang={tag} href={siteUrl + translation} />
          ))}
        </>
      )}
    </>
  );
}
