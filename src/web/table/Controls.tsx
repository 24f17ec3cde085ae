import { ChevronDown, type LucideIcon, Rabbit, Redo2, Turtle, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../cards/card.ts';
import { dealLabel } from '../../text/narration.ts';
import { useKeys } from '../page/keys.ts';
import { text } from '../page/language.ts';
import { openDialog } from '../ui/Dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { SPEEDS, speed } from './autoplay.ts';
import type { GameProps } from './presentation.ts';
import type { Scene, Seat } from './seat.ts';

const DealDialog = lazy(() => import('./DealDialog.tsx').then((file) => file.DealDialog));

export interface Action {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** For a switch: whether it is on. */
  readonly pressed?: boolean;
  /** Without it, the button is shown but does nothing. */
  readonly press: (() => void) | undefined;
}

/** Milliseconds without a press after which the player has noticed the ending. */
const QUIET = 650;

/**
 * A player pressing in rhythm runs on past the last card. Those presses were meant for cards, so they must not
 * deal again and sweep the ending away. `runOn` notes a press, and says whether it was one of them.
 */
export function useRunOn(scene: Scene): { readonly waiting: boolean; runOn(): boolean } {
  const [noticed, setNoticed] = useState<Scene>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const waiting = scene.outcome !== 'playing' && scene.cause === 'move' && noticed !== scene;
  function runOn() {
    clearTimeout(timer.current);
    if (waiting) timer.current = setTimeout(() => setNoticed(scene), QUIET);
    return waiting;
  }
  useLayoutEffect(() => void runOn(), [scene]);
  return { waiting, runOn };
}

/** An icon over a small word. `aria-disabled` keeps the focus, where `disabled` would lose it. */
function Tool({ label, icon: Icon, press, pressed }: Action): JSX.Element {
  const picture = useMemo(() => Icon && <Icon aria-hidden="true" />, [Icon]);
  return (
    <button type="button" class="button tool" aria-disabled={!press} aria-pressed={pressed} onClick={press}>
      {picture}
      <span>{label}</span>
    </button>
  );
}

interface Props {
  readonly seat: Seat;
  /** The main button and Space. Once the game is over, they deal again. */
  readonly primary: Action;
  readonly aside: Action;
  /** Replaces undo (-1) and redo (1), which otherwise go one move at a time. False turns them off. */
  readonly step?: ((direction: -1 | 1) => void) | false;
}

export function Controls({ seat, primary, aside, step = (direction) => seat.step(direction) }: Props): JSX.Element {
  const scene = seat.scene.value;
  const { cursor, moves } = scene.round.session;
  const say = text.value.shell;
  const { waiting, runOn } = useRunOn(scene);
  const main =
    scene.outcome === 'playing' ? primary : { label: say.dealAgain, press: () => void (runOn() || seat.newDeal()) };
  const [undo, redo] = step ? [() => step(-1), () => step(1)] : [];
  useKeys({ ' ': main.press, z: undo, u: undo, y: redo, n: () => seat.newDeal(), r: () => seat.replay() });
  return (
    <div class="controls">
      <Tool label={say.undo} icon={Undo2} press={cursor > 0 ? undo : undefined} />
      <Tool label={say.redo} icon={Redo2} press={cursor < moves.length ? redo : undefined} />
      <button type="button" class="button primary" aria-disabled={waiting || !main.press} onClick={main.press}>
        {main.label}
      </button>
      <Tool {...aside} />
    </div>
  );
}

/** The deal's name, which opens everything that can be done with a deal, and the way to the next. */
export function DealBar({ seat }: GameProps): JSX.Element {
  return (
    <div class="deal-bar">
      <button
        type="button"
        class="button quiet"
        aria-haspopup="dialog"
        onClick={() => openDialog(<DealDialog seat={seat} />)}
      >
        <span>{dealLabel(seat.scene.value.round.session.deal, text.value)}</span>
        <ChevronDown aria-hidden="true" />
      </button>
      <button type="button" class="button quiet" onClick={() => seat.newDeal()}>
        {text.value.shell.newDeal}
      </button>
    </div>
  );
}

export function SpeedControl(): JSX.Element {
  const say = text.value.shell;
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
