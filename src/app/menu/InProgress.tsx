import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dealLabel } from '../../locales/narration.ts';
import type { Entry } from '../../records/entry.ts';
import { makeRoundLink } from '../../records/web/played.ts';
import { closeDialog } from '../../web/page/host.ts';
import { text } from '../../web/page/language.ts';
import { PICTURES } from '../shelf/pictures.tsx';

/** More would push the shelf off a phone's screen, so the rest wait behind a button. */
const SHOWN_AT_FIRST = 3;

/** A link back into each unfinished game. */
export function InProgress({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  const { games, shelf } = text.value;
  const [showsAll, setShowsAll] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const shown = showsAll ? entries : entries.slice(0, SHOWN_AT_FIRST);
  // The button has gone, and the first link that it brought takes the focus.
  useLayoutEffect(() => {
    if (showsAll) list.current?.querySelectorAll('a')[SHOWN_AT_FIRST]?.focus();
  }, [showsAll]);
  return (
    <div class="in-progress" ref={list}>
      {shown.map((entry) => {
        const Picture = PICTURES[entry.game];
        return (
          <a key={entry.id} class="button" href={makeRoundLink(entry)} onClick={closeDialog}>
            <span class="baize">
              <Picture />
            </span>
            <span>
              <b>{games[entry.game].name}</b>{' '}
              <small class="muted">
                {dealLabel({ name: entry.deal }, text.value, entry.score)} · {shelf.menu.moves(entry.moves)}
              </small>
            </span>
          </a>
        );
      })}
      {shown.length < entries.length && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          {shelf.menu.showAll(entries.length)}
        </button>
      )}
    </div>
  );
}
