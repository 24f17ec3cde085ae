import './guide.css';
import './print.css';
import type { ComponentType, JSX } from 'preact';
import { GAME_IDS, type GameId } from '../../../../games/names.ts';
import { useHost } from '../../../../web/platform/host.ts';
import { LANGUAGES } from '../../../../web/platform/language.ts';
import { guidePath } from '../../addresses.ts';
import { ClockGuide } from './ClockGuide.tsx';
import { LanguageLinks } from './LanguageLinks.tsx';
import { Metadata } from './Metadata.tsx';

// Found by their paths, so a new game gets its pages with no change here.
const HELPS = import.meta.glob<ComponentType>('../../../../games/*/web/Help.tsx', { eager: true, import: 'Help' });

function helpOf(game: GameId): ComponentType {
  const Help = HELPS[`../../../../games/${game}/web/Help.tsx`];
  if (!Help) throw new Error(`The guide needs src/games/${game}/web/Help.tsx, and there is no such file.`);
  return Help;
}

interface Props {
  readonly game: GameId;
  /** The way from this page to the top of the site. */
  readonly top: string;
  readonly siteUrl: string | undefined;
  readonly styles: string;
}

/** One game's page. Clock's is a full guide, and every other game's is its How to play. */
export function GuidePage({ game, top, siteUrl, styles }: Props): JSX.Element {
  const { text, language } = useHost();
  const { games, shelf, shell, help, guide: say } = text.value;
  const tag = language.tag.value;
  const Help = helpOf(game);
  const isClock = game === 'clock';
  const { name } = games[game];
  const title = isClock ? say.clock.title : say.title(name);
  const lead = isClock ? say.clock.lead : shelf[game].about;
  const translations = Object.fromEntries(LANGUAGES.map((other) => [other, guidePath(game, other)]));
  return (
    <html lang={tag} data-back="navy">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Metadata
          title={isClock ? title : shell.pageTitle(title)}
          description={lead}
          path={guidePath(game, tag)}
          top={top}
          siteUrl={siteUrl}
          translations={{ ...translations, 'x-default': guidePath(game, 'en') }}
        />
        <link rel="stylesheet" href={top + styles} />
      </head>
      <body data-theme="light">
        <header class="guide-top">
          <a class="button quiet" href={top}>
            <img src={`${top}icon.svg`} alt="" width="28" height="28" />
            Clock Solitaire
          </a>
        </header>
        <main class={`guide paper stack ${isClock ? 'clock-guide' : ''}`}>
          <h1>{title}</h1>
          <p class="guide-lead">{lead}</p>
          <div class="row guide-links">
            <a class="button primary" href={`${top}#/${game}`}>
              {shell.playGame(name)}
            </a>
            {isClock ? (
              <a class="button" href={`${top}#/real`}>
                {help.real.title}
              </a>
            ) : (
              <p class="muted">{shelf[game].odds}</p>
            )}
          </div>
          {isClock ? <ClockGuide say={say} top={top} /> : <Help />}
        </main>
        <footer class="guide-foot stack">
          <nav aria-labelledby="other-games">
            <h2 id="other-games">{say.otherGames}</h2>
            {GAME_IDS.filter((other) => other !== game).map((other) => (
              <a key={other} class="button quiet" href={top + guidePath(other, tag)}>
                {games[other].name}
              </a>
            ))}
          </nav>
          <nav aria-labelledby="languages">
            <h2 id="languages">{say.languages}</h2>
            <LanguageLinks game={game} top={top} current={tag} />
          </nav>
        </footer>
      </body>
    </html>
  );
}
