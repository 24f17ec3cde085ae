import { CalendarDays, Layers, RotateCcw, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { calendarDate, parseDeal } from '../../cards/deal.ts';
import { explain } from '../../text/explain.ts';
import { dealLabel } from '../../text/narration.ts';
import { text } from '../page/language.ts';
import { makeGameLink } from '../platform/links.ts';
import { closeDialog, Dialog, openDialog } from '../ui/Dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { playing } from './playing.ts';
import type { GameProps } from './presentation.ts';

const ShareDialog = lazy(() => import('../app/share/dialog.tsx').then((file) => file.ShareDialog));

export function DealDialog({ seat }: GameProps): JSX.Element {
  const { game, deal } = seat.scene.value.round.session;
  const say = text.value.shell;
  const Choices = playing.value?.presentation.Choices;
  const [name, setName] = useState('');
  const [problem, setProblem] = useState('');

  function go(event: Event) {
    event.preventDefault();
    try {
      location.hash = makeGameLink(game, parseDeal(name, calendarDate(new Date())).name);
      closeDialog();
    } catch (error) {
      setProblem(explain(error, text.value));
    }
  }

  return (
    <Dialog title={dealLabel(deal, text.value)}>
      <div class="menu">
        <MenuItem icon={RotateCcw} label={say.replayDeal} press={() => seat.replay()} />
        <MenuItem
          icon={Share2}
          label={text.value.sharing.share}
          press={() => openDialog(<ShareDialog round={seat.round} />)}
        />
        <MenuItem icon={CalendarDays} label={say.daily} href={makeGameLink(game, 'daily')} />
        <MenuItem icon={Layers} label={say.ownDeck} href="#/deck" />
      </div>
      {Choices && <Choices seat={seat} />}
      <form class="go-to" onSubmit={go}>
        <label for="deal-name">{say.goToDeal}</label>
        <input
          id="deal-name"
          type="text"
          placeholder="482 113 907"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          required
          aria-invalid={problem !== ''}
          aria-describedby="deal-problem"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {say.go}
        </button>
        <p id="deal-problem" class="problem" role="alert">
          {problem}
        </p>
      </form>
    </Dialog>
  );
}
