import './reward.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { at } from '../../cards/card.ts';
import type { Round } from '../../engine/round.ts';
import type { RewardProps } from '../../games/clock/web/reward.ts';
import { earnsFace, FACES } from '../../records/album.ts';
import { DAILY_PUZZLE } from '../../records/daily.ts';
import { hasEnded } from '../../records/days.ts';
import { rarityOf } from '../../records/luck.ts';
import type { Statistics } from '../../records/statistics.ts';
import { makeDayLink, today } from '../../records/web/today.ts';
import { text } from '../../web/page/language.ts';
import { Face } from '../../web/pictures/Face.tsx';
import { type Earnings, earningsOf } from './earnings.ts';

/** "Why?" takes this off the table and puts it back, which need not ask again. */
const known = new WeakMap<Round, Earnings>();

/** The album is then explained, which leaves less room for the count of games. */
function isFirstFace({ entry, album }: Pick<Earnings, 'entry' | 'album'>): boolean {
  return album.found === 1 && album.faces.some(({ first }) => first?.id === entry.id);
}

function FaceEarned({ entry, album }: Earnings) {
  const say = text.value.today;
  const hours = entry.score.hours ?? 0;
  const { first, times } = at(album.faces, hours);
  const name = at(say.faces, hours);
  const isNew = first?.id === entry.id;
  const isFirst = isFirstFace({ entry, album });

  function title(): string {
    if (isFirst) return say.firstFace(name);
    if (earnsFace(entry)) return isNew ? say.newFace(name) : `${name} ×${times}`;
    if (entry.origin === 'replay') return say.noFace.replay;
    return entry.origin === 'daily' ? say.noFace.early : say.noFace.chosen;
  }

  return (
    <a href="#/today" class={isNew ? 'new' : ''}>
      <Face hours={hours} found={times > 0} />
      <span>
        <strong>{title()}</strong> {isFirst ? say.firstFaceAbout : say.album(album.found, FACES)}
      </span>
    </a>
  );
}

/** How long the player has waited for a win. It leads to the luck chart. */
function GameCount({
  totals: { played, won, sinceWin },
  brief,
}: {
  readonly totals: Statistics;
  readonly brief: boolean;
}) {
  const say = text.value.today;
  // One of the thirteen endings is the win.
  const wonByNow = 1 - 1 / rarityOf(played, 1 / FACES);
  const afterWin = sinceWin ? say.sinceWin(sinceWin) : say.wonSoFar(won, played);
  const [count, more] = won > 0 ? [afterWin, say.yourLuck] : [say.noWinYet(played), say.wonByNow(wonByNow)];
  return (
    <a href="#/statistics/clock?luck">
      <span>
        <strong>{count}</strong> {!brief && more}
      </span>
    </a>
  );
}

function Earned({ offer, ...earnings }: Earnings & Pick<RewardProps, 'offer'>) {
  const { today: say, shell } = text.value;
  const { daily, totals } = earnings;

  useLayoutEffect(() => {
    if (!daily || daily.date > today.value) return;
    const [label, link] = hasEnded(daily.day?.[DAILY_PUZZLE])
      ? [shell.today, '#/today']
      : [say.toPuzzle, makeDayLink(DAILY_PUZZLE, daily.date)];
    offer({ label, press: () => location.assign(link) });
  }, [daily, say]);

  return (
    <>
      <FaceEarned {...earnings} />
      {totals.played > 0 && <GameCount totals={totals} brief={isFirstFace(earnings)} />}
    </>
  );
}

/** What an ending of Clock gives: its face for the album, the count of games, and after a day's Clock the way to that day's puzzle. */
export function AlbumReward({ snapshot: { round }, offer }: RewardProps): JSX.Element | undefined {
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
