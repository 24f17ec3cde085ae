import type { JSX } from 'preact';
import { GAME_IDS, type GameId } from '../../games/list.ts';
import { closeDialog } from '../page/host.ts';
import { text } from '../page/language.ts';
import { Dialog } from '../ui/Dialog.tsx';

export function GameList({ current }: { readonly current: GameId }): JSX.Element {
  return (
    <Dialog title={text.value.shell.games}>
      <div class="game-list">
        {GAME_IDS.map((game) => {
          const { name, about, odds } = text.value.games[game];
          return (
            <a key={game} href={`#/${game}`} aria-current={game === current} onClick={closeDialog}>
              <h3>{name}</h3>
              <p>{about}</p>
              <p class="game-odds">{odds}</p>
            </a>
          );
        })}
      </div>
    </Dialog>
  );
}
