// What the bomber has to say. A line stays until something new happens, since a racing player reads slowly.
import { at, type Card, KING, rankOf } from '../../cards/card.ts';
import type { Snapshot } from '../../engine/controller/snapshot.ts';
import type { Messages } from '../../locales/messages.ts';
import { FUSE, HURRY } from './ride.ts';
import { ridersOf } from './rules.ts';

/** For a ride that has not ended. */
export function callerLine(
  { deck, played, options, table }: Snapshot,
  { caller }: Messages['ferris'],
  left: number | undefined,
): string {
  if (left !== undefined && left <= HURRY && played.length > 0) return caller.hurry;
  const riders = ridersOf(options);
  // The same deal always has the same lines, and none comes twice running.
  const turns = { begin: rankOf(at(deck, 0)), bang: rankOf(at(deck, 1)), danger: rankOf(at(deck, 2)) };
  const next = (kind: keyof typeof turns) => at(caller[kind], turns[kind]++ % caller[kind].length);
  const placed = played.slice(1).map((move) => rankOf(move.slice(0, 2) as Card));
  const ranks = table.inPlay && rankOf(table.inPlay.face) === KING ? [...placed, KING] : placed;
  return ranks.reduce((line, rank, place) => {
    const come = ranks.slice(0, place + 1).filter((other) => other === rank).length;
    if (rank === KING) return caller.king[come - 1] ?? line;
    if (riders.includes(rank)) return come === FUSE - 1 ? next('danger') : line;
    return come === FUSE ? next('bang') : line;
  }, next('begin'));
}
