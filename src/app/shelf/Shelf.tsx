import './shelf.css';
import type { JSX } from 'preact';
import { GAME_IDS, type GameId } from '../../games/names.ts';
import type { Progress } from '../../games/profile.ts';
import { isDone } from '../../records/days.ts';
import type { Played } from '../../records/web/played.ts';
import { today } from '../../records/web/today.ts';
import { closeDialog } from '../../web/page/host.ts';
import { text } from '../../web/page/language.ts';
import { PICTURES, type Shelved } from './pictures.tsx';
import { progressOf } from './progress.ts';

interface ItemProps {
  readonly screen: string;
  readonly picture: JSX.Element;
  readonly name: string;
  /** A short line under the name, until there is `progress` to show there. */
  readonly line: string;
  readonly progress?: Progress | undefined;
  readonly about?: string;
  readonly isCurrent?: boolean;
}

function Item({ screen, picture, name, line, progress, about, isCurrent = false }: ItemProps): JSX.Element {
  return (
    <a href={`#/${screen}`} aria-current={isCurrent} onClick={closeDialog}>
      <div class="ledge">{picture}</div>
      <b>{name}</b>
      <p class={progress ? 'progress-made' : 'muted'}>
        {progress?.words ?? line}
        {progress?.share && <span class="bar" style={{ '--share': progress.share }} />}
      </p>
      {about && <p class="about muted">{about}</p>}
    </a>
  );
}

function CalendarLeaf({ date }: { readonly date: string }): JSX.Element {
  return (
    <svg class="small-picture calendar-leaf" viewBox="-50 -50 100 100" aria-hidden="true">
      <rect x="-38" y="-38" width="76" height="86" rx="8" />
      <path d="M-38-14V-30a8 8 0 0 1 8-8H30a8 8 0 0 1 8 8V-14Z" />
      <path class="rings" d="M-19-46V-30M19-46V-30" />
      <text y="33">{Number(date.slice(8))}</text>
    </svg>
  );
}

interface Props {
  readonly current: GameId;
  /** Undefined until the history has been read. */
  readonly played: Played | undefined;
}

/** Every game as a picture, with how far the player has come in it. Today, Learn and Calm follow the games. */
export function Shelf({ current, played }: Props): JSX.Element {
  const { games, shell, shelf } = text.value;
  function partsOf(item: Shelved) {
    const Picture = PICTURES[item];
    return { screen: item, picture: <Picture />, progress: played && progressOf(item, played.history, text.value) };
  }
  return (
    <div class="shelf baize">
      {GAME_IDS.map((game) => (
        <Item
          key={game}
          {...partsOf(game)}
          name={games[game].name}
          line={shelf[game].odds}
          about={shelf[game].about}
          isCurrent={game === current}
        />
      ))}
      <Item
        screen="today"
        picture={<CalendarLeaf date={today.value} />}
        name={shell.today}
        line={isDone(played?.days.get(today.value)) ? shelf.todayDone : shelf.todayWaiting}
      />
      <Item {...partsOf('learn')} name={shell.learn} line={shelf.learn} />
      <Item {...partsOf('calm')} name={shell.calm} line={shelf.calm} />
    </div>
  );
}
