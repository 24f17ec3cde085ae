import { ArrowLeft, CalendarDays, Layers, RotateCcw, Share2, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { calendarDate, parseDeal } from '../../cards/deal.ts';
import type { Controller } from '../../session/controller/controller.ts';
import { explain } from '../../text/explain.ts';
import { dealLabel } from '../../text/narration.ts';
import { closeDialog } from '../page/host.ts';
import { text } from '../page/language.ts';
import { makeDayLink, today } from '../page/today.ts';
import { makeGameLink } from '../platform/links.ts';
import type { Presentation } from '../table/presentation.ts';
import { useView } from '../table/Table.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';

interface Props {
  readonly controller: Controller;
  readonly presentation: Presentation;
  share(): void;
}

export function DealDialog({ controller, presentation: { Choices }, share }: Props): JSX.Element {
  const view = useView(controller);
  const { game, deal, options } = view.moment.round.session;
  const say = text.value.shell;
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
    <Dialog title={dealLabel(deal, text.value, options)}>
      <div class="menu">
        {view.left && <MenuItem icon={ArrowLeft} label={say.back} press={() => controller.back()} />}
        <MenuItem icon={Shuffle} label={say.newDeal} press={() => controller.newDeal()} />
        <MenuItem icon={RotateCcw} label={say.replayDeal} press={() => controller.replay()} />
        <MenuItem icon={Share2} label={text.value.sharing.share} press={share} />
        <MenuItem icon={CalendarDays} label={say.daily} href={makeDayLink(game, today.value)} />
        <MenuItem icon={Layers} label={say.ownDeck} href="#/deck" />
      </div>
      {Choices && <Choices controller={controller} view={view} />}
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
