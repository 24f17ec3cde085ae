// From a link to a seat: the game that was left there, or a fresh one.
import { calendarDate, parseDeal } from '../../cards/deal.ts';
import type { GameId } from '../../games/list.ts';
import type { Mode, Round } from '../../session/round.ts';
import { outcomeOf } from '../../session/session.ts';
import type { Link } from '../platform/links.ts';
import { randomDeal } from '../platform/random.ts';
import { storageTrouble } from '../storage/notices.ts';
import { resumeRound } from '../storage/rounds.ts';
import type { Presentation } from './presentation.ts';
import { newRound, Seat, type Setup } from './seat.ts';

/** The last seat at each game. Where nothing can be stored, this keeps a game while the player looks elsewhere. */
const seats = new Map<string, Seat>();
let unsaved = false;

storageTrouble.subscribe((trouble) => {
  unsaved ||= trouble === 'unsaved';
});

async function roundLeftAt(mode: Mode, game: GameId, dealName?: string): Promise<Round | undefined> {
  const round = unsaved ? seats.get(mode + game)?.round : undefined;
  if (round && (dealName ? round.session.deal.name === dealName : outcomeOf(round.session) === 'playing')) return round;
  return resumeRound(mode, game, dealName);
}

/** Throws an `InputError` for a link that names no deal, or options that the game refuses. */
export async function takeSeat(
  mode: Mode,
  game: GameId,
  link: Link,
  rules: Pick<Presentation, 'draw' | 'options'>,
): Promise<Seat> {
  const deal = link.rest ? parseDeal(link.rest, calendarDate(new Date())) : undefined;
  const options = rules.options?.(link.query) ?? {};
  const random = (chosen = rules.options?.(new URLSearchParams()) ?? {}): Setup => ({
    deal: randomDeal(),
    origin: 'random',
    options: chosen,
  });
  const left = await roundLeftAt(mode, game, deal?.name);
  const fits =
    left &&
    [...link.query.keys()].every(
      (name) => !(name in options) || String(options[name]) === String(left.session.options[name]),
    );
  const named = deal && ({ deal, options, origin: deal.name.startsWith('daily:') ? 'daily' : 'chosen' } as const);
  const round = fits ? left : newRound(mode, game, named ?? (await rules.draw?.()) ?? random(options));
  const seat = new Seat(round, rules.draw ?? random);
  seats.set(mode + game, seat);
  return seat;
}
