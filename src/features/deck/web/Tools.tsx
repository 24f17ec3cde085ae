import { ChevronLeft, ChevronRight, Eraser, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { PACK } from '../../../cards/card.ts';
import { text } from '../../../web/page/language.ts';
import { EMPTY_DRAFT, insertGap, likelySlip, putCard, remove } from '../editing.ts';
import { canTakeBack, chosenPlace, draft, edit, places, preview, takeBack } from './draft.ts';

interface ToolProps {
  readonly label: string;
  readonly Icon: typeof Undo2;
  readonly usable: boolean;
  press(): void;
}

/** It keeps its place when it cannot be used, so that the others do not move under a finger. */
function Tool({ label, Icon, usable, press }: ToolProps) {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      title={label}
      aria-disabled={!usable}
      onClick={() => usable && press()}
    >
      <Icon aria-hidden="true" />
    </button>
  );
}

export function UndoTools(): JSX.Element {
  const say = text.value.decks;
  return (
    <div class="deck-undo">
      <Tool label={say.takeBack} Icon={Undo2} usable={canTakeBack.value} press={takeBack} />
      <Tool label={say.clear} Icon={Eraser} usable={draft.value.text !== ''} press={() => edit(EMPTY_DRAFT)} />
    </div>
  );
}

/** What can be done with the chosen place. The places are small on a phone, so the arrows mend a tap that missed. */
export function PlaceTools({ place }: { readonly place: number }): JSX.Element {
  const say = text.value.decks;
  const { length } = places.value;
  const step = (by: number) => () => (chosenPlace.value = place + by);
  return (
    <div class="row deck-place">
      <Tool label={say.earlierPlace} Icon={ChevronLeft} usable={place > 0} press={step(-1)} />
      <Tool
        label={say.laterPlace}
        Icon={ChevronRight}
        usable={place + 1 < Math.max(length, PACK.length)}
        press={step(1)}
      />
      {place < length && (
        <button type="button" class="button" onClick={() => edit(remove(draft.value, place))}>
          {say.remove}
        </button>
      )}
      {places.value[place] && length < PACK.length && (
        <button type="button" class="button" onClick={() => edit(insertGap(draft.value, place))}>
          {say.insert}
        </button>
      )}
    </div>
  );
}

/** Offers the one missing card for each place of the one doubled card. */
export function SlipOffers(): JSX.Element | undefined {
  const { cards: names, decks: say } = text.value;
  const slip = likelySlip(places.value, preview.value.missing);
  return (
    slip && (
      <div class="row deck-offers">
        {slip.places.map((place) => (
          <button key={place} type="button" class="button" onClick={() => edit(putCard(draft.value, place, slip.card))}>
            {say.putIn(place + 1, names.card(slip.card))}
          </button>
        ))}
      </div>
    )
  );
}
