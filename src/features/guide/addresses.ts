import { GAME_IDS, type GameId } from '../../games/names.ts';

/** Where a page of the guide is, from the top of the site: `guide/`, `guide/peek/`, `guide/de/` or `guide/de/peek/`. */
export function guidePath(game: GameId, language: string): string {
  const languageFolder = language === 'en' ? '' : `${language}/`;
  const gameFolder = game === GAME_IDS[0] ? '' : `${game}/`;
  return `guide/${languageFolder}${gameFolder}`;
}
