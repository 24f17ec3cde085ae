import { GAME_IDS, type GameId, NAMES, parseGame } from '../games/names.ts';
import type { Messages } from '../locales/messages.ts';
import type { Link } from '../web/platform/links.ts';

/** Those that a link has in its query, with the game that each belongs to. */
const OPTIONS = new Map(
  GAME_IDS.flatMap((game) => (NAMES[game].attributes ?? []).map((name) => [name, game] as const)),
);
const OPTION_NAMES = [...OPTIONS.keys()];

/** A change in one of these deals afresh. */
export const DEALING: readonly string[] = ['game', 'deal', ...OPTION_NAMES];
export const ATTRIBUTES: readonly string[] = [...DEALING, 'lang', 'theme', 'auto', 'speed'];

export type Attributes = Readonly<Record<string, string | undefined>>;

/** It is put into words later, since they are downloaded only when there is something to say. */
export class AttributeError extends Error {
  readonly say: (text: Messages['embed']) => string;

  constructor(say: AttributeError['say']) {
    super();
    this.say = say;
  }
}

function choose(name: string, typed: string | undefined, choices: readonly string[]): string | undefined {
  const value = typed?.trim().toLowerCase();
  if (!value || choices.includes(value)) return value || undefined;
  throw new AttributeError((text) => text.badAttribute(name, value.slice(0, 40), choices.join(', ')));
}

/** The link that opens the same table in the app. Its deal and options are checked when it is followed. */
export function linkOf(attributes: Attributes): Link & { readonly screen: GameId } {
  const given = (name: string) => attributes[name]?.trim().slice(0, 200) ?? '';
  const options = OPTION_NAMES.filter(given);
  const game = parseGame(given('game') || (OPTIONS.get(options[0] ?? '') ?? 'clock'));
  const stray = options.find((name) => OPTIONS.get(name) !== game);
  if (stray) throw new AttributeError((text) => text.clash(stray, `game="${game}"`));
  const rival = given('level') && ['deal', 'forks'].find(given);
  if (rival) throw new AttributeError((text) => text.clash('level', rival));
  return { screen: game, rest: given('deal'), query: new URLSearchParams(options.map((name) => [name, given(name)])) };
}

export interface Manner {
  readonly theme?: string | undefined;
  readonly speed?: number;
  readonly auto?: boolean;
}

/** The attributes that can change in mid-game. */
export function mannerOf({ lang, theme, speed, auto }: Attributes, languages: readonly string[]): Manner {
  choose('lang', lang?.split('-')[0], languages);
  return {
    theme: choose('theme', theme, ['light', 'dark', 'contrast', 'system']),
    speed: Number(choose('speed', speed, ['1', '2', '3', '4', '5']) ?? 3),
    // Frameworks write a boolean as a word.
    auto: auto !== undefined && choose('auto', auto, ['auto', 'true', 'false']) !== 'false',
  };
}
