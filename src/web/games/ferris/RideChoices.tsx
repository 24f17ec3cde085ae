import type { JSX } from 'preact';
import { ridersOf } from '../../../games/ferris.ts';
import { ferrisWin } from '../../../odds/laws.ts';
import { HOURS } from '../../board/piles.ts';
import { text } from '../../page/language.ts';
import type { GameProps } from '../../table/presentation.ts';
import { Choices } from '../../ui/Choices.tsx';
import { closeDialog, Dialog } from '../../ui/Dialog.tsx';
import { COUNTDOWNS, optionsFrom, usualRiders, usualSeconds } from './options.ts';
import { Rider } from './Rider.tsx';

export function RideChoices({ seat }: GameProps): JSX.Element {
  const say = text.value.ferris;
  const { session, origin } = seat.scene.value.round;
  const riders = ridersOf(optionsFrom());
  // Once a card has been seen, riders could be moved out of harm's way.
  const untouched = session.moves.length === 0;

  function apply() {
    if (untouched) seat.start({ deal: session.deal, origin, options: optionsFrom() });
  }

  function toggle(hour: number) {
    usualRiders.value = String(HOURS.filter((other) => riders.includes(other) !== (other === hour)));
    apply();
  }

  function dealNow() {
    closeDialog();
    seat.newDeal();
  }

  return (
    <>
      <fieldset class="choices rider-choices">
        <legend>{say.riders}</legend>
        <div>
          {HOURS.map((hour) => (
            <label key={hour} class="button">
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
      <Choices legend={say.countdown} choices={COUNTDOWNS} chosen={usualSeconds} label={say.seconds} onChange={apply} />
      {!untouched && (
        <div class="row next-ride">
          <p class="muted">{say.nextDeal}</p>
          <button type="button" class="button" onClick={dealNow}>
            {text.value.shell.newDeal}
          </button>
        </div>
      )}
    </>
  );
}

export function RideDialog({ seat }: GameProps): JSX.Element {
  return (
    <Dialog title={text.value.ferris.setUpTitle}>
      <RideChoices seat={seat} />
    </Dialog>
  );
}
