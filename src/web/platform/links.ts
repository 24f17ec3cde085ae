// Links are hash routes, so that any static host and any sub-path work.
import { makeDay } from '../../cards/deal.ts';
import type { GameId } from '../../engine/game-ids.ts';
import type { Options } from '../../engine/rules.ts';

export interface Link {
  /** A game or another screen; empty on a first visit. */
  readonly screen: string;
  /** What follows it: for a game, the deal's name. */
  readonly rest: string;
  readonly query: URLSearchParams;
  /** The very round that was at this place in the browser's history. */
  readonly round?: string | undefined;
}

/** Far beyond any link of ours. What is cut from a longer one could not have named a deal. */
const LONGEST_LINK = 2000;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    // A stray % is left for the deal's reader to name.
    return part;
  }
}

export function parseLink(hash: string): Link {
  const [path = '', ...query] = hash
    .slice(0, LONGEST_LINK)
    .replace(/^#?\/*/, '')
    .split('?');
  const [screen = '', ...rest] = path.split('/').filter(Boolean).map(decode);
  return { screen: screen.toLowerCase(), rest: rest.join('/'), query: new URLSearchParams(query.join('?')) };
}

/**
 * `#/GAME/7?riders=1,3&seconds=90`, or `#/GAME?level=12`: a level or a day says which deal it is, and with which
 * options. Deal names and options hold nothing that needs escaping.
 */
export function makeGameLink(game: GameId, dealName: string, options: Options = {}): string {
  const { level, day, again } = options;
  const place = level ? { level } : day && { day: makeDay(Number(day)) };
  const shown = place ? { ...place, ...(again && { again }) } : options;
  const query = Object.entries(shown).map(([name, value]) => `${name}=${value}`);
  return `#/${game}${place ? '' : `/${dealName}`}${query.length ? `?${query.join('&')}` : ''}`;
}
