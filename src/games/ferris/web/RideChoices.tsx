import { Phone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HOURS } from '../../../engine/table.ts';
import { useHost } from '../../../web/platform/host.ts';
import type { GameProps } from '../../../web/table/presentation.ts';
import { Choices } from '../../../web/ui/Choices.tsx';
import { Dialog } from '../../../web/ui/Dialog.tsx';
import { secondsOf } from '../index.ts';
import { ridersOf } from '../rules.ts';
import { storyRide } from '../story.ts';
import { COUNTDOWNS, RIDERS, SECONDS, STORY_TOLD, usualOptions } from './options.ts';
import { Rider } from './Rider.tsx';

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
    // The next deal is to have these, and not the story's.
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
    controller.start(storyRide(usualOptions(settings)));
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
        <p aria-live="polite">{say.odds(riders.length, riders.length + 1)}</p>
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
