import { Phone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { secondsOf } from '../../../catalogue/ferris.ts';
import { ridersOf } from '../../../games/ferris.ts';
import { HOURS } from '../../../games/table.ts';
import { ferrisWin } from '../../../odds/laws.ts';
import { useHost } from '../../platform/host.ts';
import type { GameProps } from '../../table/presentation.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { COUNTDOWNS, RIDERS, SECONDS } from './options.ts';
import { Rider } from './Rider.tsx';
import { STORY_TOLD, storyRide } from './story.ts';

export function RideChoices({ controller }: Pick<GameProps, 'controller'>): JSX.Element {
  const { text, settings, dialog } = useHost();
  const say = text.value.ferris;
  const { session, origin, notes } = controller.round;
  const [{ riders, seconds }, setRide] = useState({
    riders: ridersOf(session.options),
    seconds: secondsOf(session.options),
  });
  // Once a card has been seen, riders could be moved out of harm's way. The story has its own.
  const untouched = session.moves.length === 0 && !notes.story;

  function choose(options: { riders: readonly number[]; seconds: number }) {
    setRide(options);
    settings(RIDERS).value = String(options.riders);
    settings(SECONDS).value = options.seconds;
    // Her next deal is to have these, and not the story's.
    settings(STORY_TOLD).value = true;
    if (untouched) controller.start({ deal: session.deal, origin, options });
  }

  const toggle = (hour: number) =>
    choose({ riders: HOURS.filter((other) => riders.includes(other) !== (other === hour)), seconds });
  const countdown = { value: seconds };

  function dealNow() {
    dialog.value = undefined;
    controller.newDeal();
  }

  function tellStory() {
    dialog.value = undefined;
    controller.start(storyRide(settings));
  }

  return (
    <>
      <fieldset class="choices rider-choices">
        <legend>{say.riders}</legend>
        <div>
          {HOURS.map((hour) => (
            <label key={hour} class={`button ${riders.includes(hour) ? '' : 'vacant'}`}>
              <input
                type="checkbox"
                checked={riders.includes(hour)}
                disabled={String(riders) === String(hour)}
                onChange={() => toggle(hour)}
              />
              <svg viewBox="-28 -38 56 60" aria-hidden="true">
                <Rider hour={hour} />
              </svg>
              {hour}
            </label>
          ))}
        </div>
        <p aria-live="polite">{say.odds(riders.length, Number(ferrisWin(riders.length).d))}</p>
      </fieldset>
      <Choices
        legend={say.countdown}
        choices={COUNTDOWNS}
        chosen={countdown}
        label={say.seconds}
        onChange={() => choose({ riders, seconds: countdown.value })}
      />
      {!untouched && (
        <div class="row next-ride">
          <p class="muted">{say.nextDeal}</p>
          <button type="button" class="button" onClick={dealNow}>
            {text.value.shell.newDeal}
          </button>
        </div>
      )}
      <button type="button" class="button" onClick={tellStory}>
        <Phone aria-hidden="true" />
        {say.story.again}
      </button>
    </>
  );
}

export function RideDialog({ controller }: Pick<GameProps, 'controller'>): JSX.Element {
  const { text } = useHost();
  return (
    <Dialog title={text.value.ferris.setUpTitle}>
      <RideChoices controller={controller} />
    </Dialog>
  );
}
