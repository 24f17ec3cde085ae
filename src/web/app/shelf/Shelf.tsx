import './shelf.css';
import type { JSX } from 'preact';
import { GAME_IDS, type GameId } from '../../../games/list.ts';
import { closeDialog } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { usePlayed } from '../../page/played.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { PICTURES } from './pictures.tsx';
import { progressOf } from './progress.ts';

/** Every game as a picture, with how far she has come in it. It can be used before the history has been read. */
export function Shelf({ current }: { readonly current: GameId }): JSX.Element {
  const { games, shell, shelf } = text.value;
  const [played] = usePlayed();
  const items = [
    ...GAME_IDS.map((item) => ({ item, ...games[item], ...shelf[item] })),
    ...(['learn', 'calm'] as const).map((item) => ({ item, name: shell[item], odds: shelf[item], about: '' })),
  ];
  return (
    <Dialog title={shell.games} roomy>
      <div class="shelf baize">
        {items.map(({ item, name, about, odds }) => {
          const Drawing = PICTURES[item];
          const progress = played && progressOf(item, played.history, text.value);
          return (
            <a key={item} href={`#/${item}`} aria-current={item === current} onClick={closeDialog}>
              <div class="ledge">
                <Drawing />
              </div>
              <h3>{name}</h3>
              <p class={progress ? 'come-so-far' : 'muted'}>
                {progress?.words ?? (played && odds)}
                {progress?.share && <span class="bar" style={{ '--share': progress.share }} />}
              </p>
              {about && <p class="about muted">{about}</p>}
            </a>
          );
        })}
      </div>
    </Dialog>
  );
}
