// Who rides and for how long: read from a link, and remembered for the next deal.
import { DEFAULT_RIDERS, ridersOf } from '../../../games/ferris.ts';
import { GameError, type Options } from '../../../games/game.ts';
import { openSetting, type Setting, setting } from '../../page/settings.ts';

/** In seconds; 0 is no countdown. */
export const COUNTDOWNS: readonly number[] = [60, 90, 180, 0];
const USUAL_COUNTDOWN = 90;

function parseRiders(typed: string): readonly number[] {
  if (!/^[\d\s,]*$/.test(typed)) throw new GameError({ kind: 'bad-riders', riders: typed.slice(0, 60) });
  return ridersOf({ riders: typed.match(/\d+/g)?.map(Number) ?? [] });
}

function parseSeconds(typed: string): number {
  const seconds = COUNTDOWNS.find((choice) => String(choice) === typed.trim());
  if (seconds === undefined) throw new GameError({ kind: 'bad-seconds', seconds: typed.slice(0, 60) });
  return seconds;
}

function namesRiders(stored: unknown): boolean {
  try {
    return typeof stored === 'string' && parseRiders(stored).length > 0;
  } catch {
    return false;
  }
}

export const usualRiders: Setting<string> = openSetting<string>('riders', String(DEFAULT_RIDERS), namesRiders);
export const usualSeconds: Setting<number> = setting<number>('seconds', [USUAL_COUNTDOWN, ...COUNTDOWNS]);

export function optionsFrom(query: URLSearchParams = new URLSearchParams()): Options {
  return {
    riders: parseRiders(query.get('riders') ?? usualRiders.value),
    seconds: parseSeconds(query.get('seconds') ?? String(usualSeconds.value)),
  };
}

/** A round's countdown. A save made outside the web app may name none. */
export function secondsOf({ seconds }: Options): number {
  return COUNTDOWNS.find((choice) => choice === seconds) ?? USUAL_COUNTDOWN;
}

export function remember(options: Options): void {
  usualRiders.value = String(ridersOf(options));
  usualSeconds.value = secondsOf(options);
}
