import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { numberedDeck } from '../../../../../cards/shuffle.ts';
import { playClock } from '../../../../../games/clock/playout.ts';
import { PACK_SIZE } from '../../../../../simulation/experiment.ts';
import { text } from '../../../../../web/page/language.ts';
import { makeGameLink } from '../../../../../web/platform/links.ts';

/** A link to each game. They fold away, so that a keyboard need not pass through them all. */
export function Tiles({ from, games }: { readonly from: number; readonly games: number }): JSX.Element {
  const { odds } = text.value;
  const lengths = useMemo(
    () => Array.from({ length: games }, (_, i) => playClock(numberedDeck(from + i)).turned),
    [from, games],
  );
  return (
    <details class="lab-tiles" open>
      <summary>{odds.tiles}</summary>
      <ol>
        {lengths.map((turned, i) => (
          <li key={from + i} style={{ '--part': i / games }}>
            <a
              class={turned === PACK_SIZE ? 'won' : undefined}
              href={makeGameLink('clock', String(from + i))}
              aria-label={odds.tile(from + i, turned)}
            >
              {turned}
            </a>
          </li>
        ))}
      </ol>
    </details>
  );
}
