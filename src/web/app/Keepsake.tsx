import './keepsake.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { at } from '../../cards/card.ts';
import { earnsFace, FACES } from '../../session/album.ts';
import { hasEnded } from '../../session/days.ts';
import type { Round } from '../../session/round.ts';
import { text } from '../page/language.ts';
import { makeDayLink, today } from '../page/today.ts';
import { Face } from '../screens/today/Face.tsx';
import type { KeepsakeProps } from '../table/keepsake.ts';
import { turnAwayTaps, useGuard } from '../ui/guard.ts';
import { type Earnings, earningsOf } from './earnings.ts';

/** "Why?" takes this off the table and puts it back, which need not ask again. */
const known = new WeakMap<Round, Earnings>();

function Earned({ entry, album, daily, offer }: Earnings & Pick<KeepsakeProps, 'offer'>) {
  const { today: say, shell } = text.value;
  const hours = entry.score.hours ?? 0;
  const { first, times } = at(album.faces, hours);
  const name = at(say.faces, hours);
  const isNew = first?.id === entry.id;
  const earned = isNew ? say.newFace(name) : `${name} ×${times}`;

  useLayoutEffect(() => {
    if (!daily || daily.date > today.value) return;
    const [label, link] = hasEnded(daily.day?.kingmaker)
      ? [shell.today, '#/today']
      : [say.toPuzzle, makeDayLink('kingmaker', daily.date)];
    offer({ label, press: () => location.assign(link) });
  }, [daily, say]);

  // The link appears where the card in play was being tapped.
  const guard = useGuard('keepsake');
  useLayoutEffect(() => guard.raise(), []);
  return (
    // biome-ignore lint/a11y/useValidAnchor: it is a link, and the handler only turns away a stray tap.
    <a href="#/today" onClick={turnAwayTaps(guard)} class={isNew ? 'new' : ''}>
      <Face hours={hours} found={times > 0} />
      <span>
        <strong>{earnsFace(entry) ? earned : say.addsNothing(entry.origin === 'replay')}</strong>{' '}
        {say.album(album.found, FACES)}
      </span>
    </a>
  );
}

/** What an ending of Clock gives: its face for the album, and after a day's Clock the way to that day's puzzle. */
export function Keepsake({ moment: { round }, offer }: KeepsakeProps): JSX.Element | undefined {
  const [, redraw] = useState<Earnings>();
  const earnings = known.get(round);
  useEffect(() => {
    if (!earnings)
      earningsOf(round).then((found) => {
        known.set(round, found);
        redraw(found);
      });
  }, [round]);
  return earnings && <Earned {...earnings} offer={offer} />;
}
