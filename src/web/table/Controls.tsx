import { ArrowLeft, ChevronDown, Flag, type LucideIcon, Rabbit, Redo2, Turtle, Undo2 } from 'lucide-preact';
import { type Context, createContext, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { at } from '../../cards/card.ts';
import { dealLabel } from '../../text/narration.ts';
import { useHost, useKeys } from '../platform/host.ts';
import { useGuard } from '../ui/guard.ts';
import type { GameProps } from './presentation.ts';
import { SPEED, SPEEDS } from './speed.ts';

/** Opens everything that can be done with a deal. A table in somebody else's page has no such menu. */
export const DealMenu: Context<(() => void) | undefined> = createContext<(() => void) | undefined>(undefined);

export interface Action {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** For a switch: whether it is on. */
  readonly pressed?: boolean;
  /** It only turns a card, so it never waits behind the guard. */
  readonly harmless?: boolean;
  /** Without it, the button is shown but does nothing. */
  readonly press: (() => void) | undefined;
}

/** The action behind its guard. A control's label is its meaning. */
export function useGuarded(action: Action): Action & { readonly waiting: boolean } {
  const { label, harmless, press } = action;
  const guard = useGuard(harmless || !press ? undefined : label);
  return { ...action, waiting: guard.waiting, press: press && (() => void (guard.admits() && press())) };
}

/** An icon over a small word. `aria-disabled` keeps the focus, where `disabled` would lose it. */
function Tool({ label, icon: Icon, press, pressed, waiting }: Action & { readonly waiting?: boolean }): JSX.Element {
  const picture = useMemo(() => Icon && <Icon aria-hidden="true" />, [Icon]);
  return (
    <button type="button" class="button tool" aria-disabled={waiting || !press} aria-pressed={pressed} onClick={press}>
      {picture}
      <span>{label}</span>
    </button>
  );
}

interface Props extends GameProps {
  /** The main button and Space, while the game goes on. */
  readonly primary: Action;
  readonly aside: Action;
  /** The way back from a dead end, if it is more than Undo. */
  readonly goBack?: (() => void) | undefined;
  /** The main button once the game is over, if not "Deal again". */
  readonly next?: Action | undefined;
}

export function Controls({ controller, view: { moment }, primary, aside, goBack, next }: Props): JSX.Element {
  const say = useHost().text.value.shell;
  const undo = () => controller.undo();
  const redo = () => controller.redo();
  const dealAgain = { label: say.dealAgain, press: () => controller.newDeal() };
  const stuck = moment.deadEnd && moment.played.length > 0;

  function mainAction(): Action {
    if (moment.finishing) return { label: say.skip, press: () => controller.skip() };
    if (stuck) return { label: say.goBack, press: goBack ?? undo };
    return moment.over || moment.deadEnd ? (next ?? dealAgain) : primary;
  }

  const main = useGuarded(mainAction());
  const beside = useGuarded(stuck ? { label: say.giveUp, icon: Flag, press: () => controller.giveUp() } : aside);
  useKeys({ ' ': main.press, z: undo, u: undo, y: redo, n: dealAgain.press, r: () => controller.replay() });
  return (
    <div class="controls">
      <Tool label={say.undo} icon={Undo2} press={controller.canUndo ? undo : undefined} />
      <Tool label={say.redo} icon={Redo2} press={controller.canRedo ? redo : undefined} />
      <button
        type="button"
        class={`button primary ${main.waiting ? 'waiting' : ''}`}
        aria-disabled={main.waiting || !main.press}
        onClick={main.press}
      >
        {main.label}
      </button>
      <Tool {...beside} />
    </div>
  );
}

/** For so many moves into another deal, the way back to her game takes the place of "New deal". */
const NEAR = 3;

/** The deal's name, which opens its menu, and the way to the next deal or back to the last. */
export function DealBar({ controller, view: { moment, left } }: GameProps): JSX.Element {
  const text = useHost().text.value;
  const openMenu = useContext(DealMenu);
  const name = <span>{dealLabel(moment.round.session.deal, text)}</span>;
  const back = left && (moment.played.length < NEAR || moment.over);
  const onward = useGuarded(
    back
      ? { label: text.shell.back, press: () => controller.back() }
      : { label: text.shell.newDeal, press: () => controller.newDeal() },
  );
  useKeys({ backspace: left && (() => controller.back()) });
  return (
    <div class="deal-bar">
      {openMenu ? (
        <button type="button" class="button quiet" aria-haspopup="dialog" onClick={openMenu}>
          {name}
          <ChevronDown aria-hidden="true" />
        </button>
      ) : (
        name
      )}
      <button type="button" class="button quiet" aria-disabled={onward.waiting} onClick={onward.press}>
        {back && <ArrowLeft aria-hidden="true" />}
        {onward.label}
      </button>
    </div>
  );
}

export function SpeedControl(): JSX.Element {
  const { text, settings } = useHost();
  const say = text.value.shell;
  const speed = settings(SPEED);
  return (
    <div class="speed">
      <Turtle aria-hidden="true" />
      <input
        type="range"
        min={1}
        max={SPEEDS.length}
        value={speed.value}
        aria-label={say.speed}
        aria-valuetext={at(say.speeds, speed.value - 1)}
        onInput={(event) => (speed.value = event.currentTarget.valueAsNumber)}
      />
      <Rabbit aria-hidden="true" />
    </div>
  );
}
