import {
  ArrowLeft,
  ChevronDown,
  Flag,
  Lightbulb,
  type LucideIcon,
  Pause,
  Play,
  Rabbit,
  Redo2,
  RotateCcw,
  SkipForward,
  Turtle,
  Undo2,
} from 'lucide-preact';
import { type Context, createContext, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { at } from '../../cards/card.ts';
import { dealLabel } from '../../locales/narration.ts';
import { bindKey } from '../../presenter/controls.ts';
import type { Action } from '../../presenter/scene.ts';
import { useHost, useKeys } from '../platform/host.ts';
import { useGuard } from '../ui/guard.ts';
import { useKeyBindings } from './key-bindings.ts';
import type { GameProps } from './presentation.ts';
import { SPEED, SPEEDS } from './speed.ts';

/** Opens everything that can be done with a deal. A table in somebody else's page has no such menu. */
export const DealMenu: Context<(() => void) | undefined> = createContext<(() => void) | undefined>(undefined);

/** A presenter's action, or one of the page's own with its icon. Without `press`, the button's place stays empty. */
export interface Button extends Omit<Action, 'press'> {
  readonly icon?: LucideIcon;
  readonly press: (() => void) | undefined;
}

const NO_BUTTON: Button = { label: '', press: undefined };

const ICONS: Readonly<Record<NonNullable<Action['kind']>, LucideIcon>> = {
  auto: Play,
  pause: Pause,
  hint: Lightbulb,
  replay: RotateCcw,
  skip: SkipForward,
  'give-up': Flag,
};

/** The action behind its guard. A control's label is its meaning, unless told. */
export function useGuarded(action: Button): Button & { readonly waiting: boolean } {
  const { label, meaning = label, harmless, press } = action;
  const guard = useGuard(harmless || !press ? undefined : meaning);
  return { ...action, waiting: guard.waiting, press: press && (() => void (guard.admits() && press())) };
}

/** An icon over a small word. */
function Tool({ label, kind, icon, press, pressed, waiting }: Button & { readonly waiting?: boolean }): JSX.Element {
  const Icon = icon ?? (kind && ICONS[kind]);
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
  /** The large button, which Space presses too. */
  readonly main: Button | undefined;
  readonly aside: Button | undefined;
}

/** Undo, Redo, and a scene's two buttons. */
export function Controls({ controller, view: { snapshot }, ...buttons }: Props): JSX.Element {
  const say = useHost().text.value.shell;
  const undo = () => controller.undo();
  const redo = () => controller.redo();
  const main = useGuarded(buttons.main ?? NO_BUTTON);
  const beside = useGuarded(buttons.aside ?? NO_BUTTON);
  const plain = (main.harmless && snapshot.played.length > 0) || snapshot.finishing;
  const look = main.waiting ? 'waiting' : plain ? 'plain' : '';
  // With no main button, Space must still not scroll the page around the element.
  useKeys({ ' ': () => {} });
  useKeyBindings(bindKey(' ', main.label, main.press));
  return (
    <div class="controls">
      <Tool label={say.undo} icon={Undo2} press={controller.canUndo ? undo : undefined} />
      {controller.canRedo && <Tool label={say.redo} icon={Redo2} press={redo} />}
      {main.press ? (
        <button
          type="button"
          class={`button primary ${look}`}
          data-repeats
          aria-disabled={main.waiting}
          onClick={main.press}
        >
          {main.label}
        </button>
      ) : (
        <span class="no-main" />
      )}
      <Tool {...beside} />
    </div>
  );
}

/** For so many moves into another deal, the way back to the player's game takes the place of "New deal". */
const NEAR = 3;

interface DealBarProps extends GameProps {
  /** False where the main button of an ending does something other than deal again. */
  readonly mainDeals?: boolean;
}

/** The deal's name, which opens its menu, and the way to the next deal or back to the last. */
export function DealBar({ controller, view: { snapshot, left }, mainDeals = true }: DealBarProps): JSX.Element {
  const text = useHost().text.value;
  const openMenu = useContext(DealMenu);
  const name = <span>{dealLabel(snapshot.round.session.deal, text)}</span>;
  const back = left && (snapshot.played.length < NEAR || snapshot.over);
  const onward = useGuarded(
    back
      ? { label: text.shell.back, press: () => controller.back() }
      : { label: text.shell.newDeal, press: () => controller.newDeal() },
  );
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
      {(back || !mainDeals || !snapshot.over) && (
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
