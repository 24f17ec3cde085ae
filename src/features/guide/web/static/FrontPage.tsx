// What index.html says by itself: to a search engine, a browser without scripts, and anyone on a slow network.
// Its styles are the app's, in src/app/front.css. The app removes it when the first screen is drawn.
import type { JSX } from 'preact';
import { SUITS } from '../../../../cards/card.ts';
import { HOURS } from '../../../../engine/table.ts';
import { guide } from '../../../../locales/en/screens.ts';
import { DialFace, Numeral } from '../../../../web/table/drawings/Dial.tsx';
import { guidePath } from '../../addresses.ts';
import { LanguageLinks } from './LanguageLinks.tsx';
import { Metadata } from './Metadata.tsx';

const TITLE = 'Clock Solitaire (Clock Patience): play it, or learn the rules';
const DESCRIPTION =
  'Play Clock Solitaire, also called Clock Patience, or learn to deal it with real cards. Free, with no account, and it works offline.';

export function FrontHead({ siteUrl }: { readonly siteUrl: string | undefined }): JSX.Element {
  return <Metadata title={TITLE} description={DESCRIPTION} path="" top="./" siteUrl={siteUrl} />;
}

export function FrontBody(): JSX.Element {
  return (
    <article id="front">
      <svg viewBox="-386 -386 772 772" aria-hidden="true">
        <DialFace />
        {HOURS.map((hour) => (
          <g key={hour}>
            <g class="slot" transform={`rotate(${hour * 30})`}>
              <rect x="-48" y="-368" width="96" height="170" rx="11" />
            </g>
            <Numeral hour={hour} placed={0} suits={SUITS.length} wanted={false} />
          </g>
        ))}
      </svg>
      <div class="front-words">
        <h1>Clock Solitaire</h1>
        <p>
          {guide.clock.lead} It is also called Clock Patience. <noscript>Playing here needs JavaScript.</noscript>
        </p>
        <nav>
          <a class="button" href={guidePath('clock', 'en')}>
            Read the rules
          </a>
          <LanguageLinks game="clock" top="" current="en" />
        </nav>
      </div>
    </article>
  );
}
