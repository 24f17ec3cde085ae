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
  /** For the guard, where two labels mean much the same. */
  readonly meaning?: string;
  /** Without it, the button is absent, and its place stays empty. */
  readonly press: (() => void) | undefined;
}

/** The action behind its guard. A control's label is its meaning, unless told. */
export function useGuarded(action: Action): Action & { readonly waiting: boolean } {
  const { label, meaning = label, harmless, press } = action;
  const guard = useGuard(harmless || !press ? undefined : meaning);
  return { ...action, waiting: guard.waiting, press: press && (() => void (guard.admits() && press())) };
}

/** An icon over a small word. */
function Tool({ label, icon: Icon, press, pressed, waiting }: Action & { readonly waiting?: boolean }): JSX.Element {
  const picture = useMemo(() => Icon && <Icon aria-hidden="true" />, [Icon]);
  if (!press) return <span class="no-tool" />;
  return (
    <button type="button" class="button tool" aria-disabled={waiting} aria-pressed={pressed} onClick={press}>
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
  const look = main.waiting
    ? 'waiting'
    : (main.harmless && moment.played.length > 0) || moment.finishing
      ? 'plain'
      : '';
  useKeys({
    ' ': main.press ?? (() => {}),
    z: undo,
    u: undo,
    y: redo,
    n: dealAgain.press,
    r: () => controller.replay(),
  });
  return (
    <div class="controls">
      <Tool label={say.undo} icon={Undo2} press={controller.canUndo ? undo : undefined} />
      {controller.canRedo && <Tool label={say.redo} icon={Redo2} press={redo} />}
      {main.press ? (
        <button type="button" class={`button primary ${look}`} aria-disabled={main.waiting} onClick={main.press}>
          {main.label}
        </button>
      ) : (
        <span class="no-main" />
      )}
      <Tool {...beside} />
    </div>
  );
}

/** For so many moves into another deal, the way back to her game takes the place of "New deal". */
const NEAR = 3;

/** The deal's name, which opens its menu, and the way to the next deal or back to the last. */
export function DealBar({ controller, view: { moment, left }, next }: GameProps & Pick<Props, 'next'>): JSX.Element {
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
      {/* At an ending the main button deals again, unless it has something else to do next. */}
      {(back || next || !moment.over) && (
        <button
          type="button"
          class={`button quiet ${back ? 'back-to-game' : ''}`}
          aria-disabled={onward.waiting}
          onClick={onward.press}
        >
          {back && <ArrowLeft aria-hidden="true" />}
          {onward.label}
        </button>
      )}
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
