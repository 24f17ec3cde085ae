import { SkipForward, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useHost, useKeys } from '../../platform/host.ts';
import { type Action, Controls, DealBar } from '../../table/Controls.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { RideDialog } from './RideChoices.tsx';
import { askRiddle, CLUES, guess, NO_GUESS, riddleOf } from './riddle.ts';
import { beatOf, holdsCards, tellOn } from './story.ts';

interface Props extends GameProps {
  /** Start, Pause or Carry on. */
  readonly ride: Action;
}

/** The story and the riddle each borrow the main button, and can be skipped by the one beside it. */
export function RideControls({ controller, view, ride }: Props): JSX.Element {
  const { text, settings, dialog } = useHost();
  const { ferris: say, shell } = text.value;
  const beat = beatOf(view);
  const riddle = riddleOf(view);

  function story(): Action | undefined {
    if (beat === 'twos') return { label: '', press: undefined };
    if (!holdsCards(beat)) return undefined;
    const label = beat === 'ring' ? say.story.pickUp : beat === 'terms' ? say.story.race : shell.next;
    return { label, meaning: String(beat), press: () => tellOn(controller, settings) };
  }

  function puzzle(): Action | undefined {
    if (riddle?.step === 'waiting') return { label: say.riddle.find, press: () => askRiddle(controller) };
    if (riddle?.step !== 'asked') return undefined;
    const { length } = riddle.guesses;
    const press = () => guess(controller, NO_GUESS);
    return { label: length < CLUES ? say.riddle.clue : say.tell, meaning: `clue ${length}`, press };
  }

  const next = puzzle();
  useKeys({ h: next?.press });
  return (
    <>
      <Controls
        controller={controller}
        view={view}
        primary={story() ?? ride}
        next={next}
        aside={
          next || (beat && beat !== 'race')
            ? { label: shell.skip, icon: SkipForward, press: () => controller.newDeal() }
            : { label: say.setUp, icon: Users, press: () => (dialog.value = <RideDialog controller={controller} />) }
        }
      />
      {view.moment.round.origin === 'arranged' ? (
        <p class="deal-bar arranged">{say.story.arranged}</p>
      ) : (
        <DealBar controller={controller} view={view} />
      )}
    </>
  );
}
