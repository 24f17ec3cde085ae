import { ArrowLeft, CalendarDays, RotateCcw, Share2, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { calendarDate, parseDeal } from '../cards/deal.ts';
import type { Controller } from '../engine/controller/controller.ts';
import { explain } from '../locales/explain.ts';
import { dealLabel } from '../locales/narration.ts';
import { makeDayLink, today } from '../records/web/today.ts';
import { closeDialog } from '../web/page/host.ts';
import { text } from '../web/page/language.ts';
import { makeGameLink } from '../web/platform/links.ts';
import type { Presentation } from '../web/table/presentation.ts';
import { useView } from '../web/table/Table.tsx';
import { Dialog } from '../web/ui/Dialog.tsx';
import { MenuItem } from '../web/ui/MenuItem.tsx';

interface Props {
  readonly controller: Controller;
  readonly presentation: Presentation;
  share(): void;
}

export function DealDialog({ controller, presentation: { Choices }, share }: Props): JSX.Element {
  const view = useView(controller);
  const { game, deal, options } = view.snapshot.round.session;
  const say = text.value.shell;
  const [name, setName] = useState('');
  const [problem, setProblem] = useState('');

  function go(event: Event) {
    event.preventDefault();
    try {
      location.hash = makeGameLink(game.id, parseDeal(name, calendarDate(new Date())).name);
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
        <MenuItem icon={CalendarDays} label={say.daily} href={makeDayLink(game.id, today.value)} />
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
