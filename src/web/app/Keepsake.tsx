import './keepsake.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../cards/card.ts';
import { albumOf, earnsFace, FACES } from '../../session/album.ts';
import type { Moment } from '../../session/controller/moment.ts';
import { dateOfDeal } from '../../session/daily.ts';
import { hasEnded } from '../../session/days.ts';
import { entryOf, historyOf } from '../../session/entry.ts';
import type { Round } from '../../session/round.ts';
import { text } from '../page/language.ts';
import { loadPlayed, type Played } from '../page/played.ts';
import { makeDayLink, today } from '../page/today.ts';
import { Crown, Face } from '../screens/today/Face.tsx';
import { useGuard } from '../ui/guard.ts';

/** "Why?" takes this off the table and puts it back, which need not read the history again. */
const read = new WeakMap<Round, Played>();

function Earned({ round, played }: { readonly round: Round; readonly played: Played }) {
  const say = text.value.today;
  const { entry, album } = useMemo(() => {
    // The history knows a deal that has been played before, and lacks this ending only if storage is failing.
    const own = entryOf(round);
    const history = historyOf([...played.history, own]);
    return { entry: history.findLast(({ id }) => id === round.id) ?? own, album: albumOf(history) };
  }, [round, played]);
  const hours = entry.score.hours ?? 0;
  const { first, times } = at(album.faces, hours);
  const name = at(say.faces, hours);
  const isNew = first?.id === round.id;
  const words = !earnsFace(entry)
    ? say.addsNothing(entry.origin === 'replay')
    : isNew
      ? say.newFace(name)
      : `${name} ×${times}`;
  // These links appear where the card in play was being tapped.
  const guard = useGuard('keepsake');
  useLayoutEffect(() => guard.raise(), []);
  const follow = (event: MouseEvent) => event.detail === 0 || guard.admits() || event.preventDefault();
  const date = dateOfDeal(entry.game, entry.deal, entry.score);
  return (
    <>
      {/* biome-ignore lint/a11y/useValidAnchor: it is a link, and the handler only turns away a stray tap. */}
      <a href="#/today" onClick={follow} class={isNew ? 'new' : ''}>
        <Face hours={hours} found={times > 0} />
        <span>
          <strong>{words}</strong> {say.album(album.found, FACES)}
        </span>
      </a>
      {date && date <= today.value && !hasEnded(played.days.get(date)?.kingmaker) && (
        <a href={makeDayLink('kingmaker', date)} class="onward" onClick={follow}>
          <Crown state="solved" />
          <strong>{say.toPuzzle}</strong>
        </a>
      )}
    </>
  );
}

/** What an ending of Clock gives: its face for the album, and after a day's Clock the way to that day's puzzle. */
export function Keepsake({ moment: { round } }: { readonly moment: Moment }): JSX.Element | undefined {
  const [, redraw] = useState<Played>();
  const played = read.get(round);
  useEffect(() => {
    if (!played)
      loadPlayed().then((loaded) => {
        read.set(round, loaded);
        redraw(loaded);
      });
  }, [round]);
  return played && <Earned round={round} played={played} />;
}
