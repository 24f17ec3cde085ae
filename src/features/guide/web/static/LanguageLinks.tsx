import type { JSX } from 'preact';
import type { GameId } from '../../../../games/names.ts';
import { capital } from '../../../../locales/grammar.ts';
import { LANGUAGES } from '../../../../web/platform/language.ts';
import { guidePath } from '../../addresses.ts';

interface Props {
  readonly game: GameId;
  /** The way from this page to the top of the site. */
  readonly top: string;
  /** The language to leave out. */
  readonly current: string;
}

/** Links to a game's guide in the other languages, each under its own name. */
export function LanguageLinks({ game, top, current }: Props): JSX.Element {
  return (
    <>
      {LANGUAGES.filter((tag) => tag !== current).map((tag) => (
        <a key={tag} class="button quiet" href={top + guidePath(game, tag)} lang={tag} hreflang={tag}>
          {capital(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag)}
        </a>
      ))}
    </>
  );
}
