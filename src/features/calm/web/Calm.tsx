import './calm.css';
import { Moon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countsOf } from '../../../engine/counts.ts';
import { pileLabel } from '../../../locales/narration.ts';
import { bindKey } from '../../../presenter/controls.ts';
import { PILES, stacked } from '../../../web/board/piles.ts';
import { host } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { ClockBoard } from '../../../web/table/drawings/ClockBoard.tsx';
import { useKeyBindings } from '../../../web/table/key-bindings.ts';
import type { GameProps } from '../../../web/table/presentation.ts';
import { SPEEDS } from '../../../web/table/speed.ts';
import { Tabletop } from '../../../web/table/Tabletop.tsx';
import { Choices } from '../../../web/ui/Choices.tsx';
import { useGuard } from '../../../web/ui/guard.ts';
import { Hands, Sky, TimeOfDay } from './Bedside.tsx';
import { SLEEP_CHOICES, SLEEP_MINUTES, useBedtime } from './bedtime.ts';
import { chime } from './chimes.ts';
import { useFullScreen, useWakeLock } from './display.ts';

const [{ pace }] = SPEEDS;
const { announce } = host;

/** A bedside clock that plays deal after deal. While the controls are on show, it waits. */
export function Calm({ controller, view: { snapshot, paused } }: GameProps): JSX.Element {
  const { round, table, outcome, cause } = snapshot;
  const { calm: say, play, shell } = text.value;
  const count = countsOf(table);
  // The tap that brings the controls back must not also press one.
  const guard = useGuard(paused ? 'controls' : undefined);
  const timer = host.settings(SLEEP_MINUTES);
  const { now, minutesLeft } = useBedtime(paused ? 0 : timer.value);
  const asleep = minutesLeft === 0;
  const running = !paused && !asleep && host.watched.value;
  const [firstRound] = useState(round.id);
  const heading = useRef<HTMLHeadingElement>(null);
  const goOnButton = useRef<HTMLButtonElement>(null);
  const pause = () => controller.pause(true);
  const goOn = () => controller.pause(false);
  const ending = outcome === 'playing' ? undefined : play.struck(count.finished.length);
  const standing = ending ?? play.standing(count.turned, count.cards, count.kings, count.suits);

  // In this order, since in WebKit full screen uses up the gesture that the lock needs too.
  const keepLit = useWakeLock(running);
  useFullScreen(!paused, pause);
  useKeyBindings([' ', 'p'].flatMap((key) => bindKey(key, say.goOn, paused && goOn)));

  useLayoutEffect(() => {
    document.title = shell.pageTitle(shell.calm);
  }, [shell]);

  useLayoutEffect(() => {
    controller.autoplay(asleep ? 'off' : 'endless');
    if (asleep) announce(say.goodNight);
  }, [asleep]);

  useLayoutEffect(() => (running ? () => host.sound.hush() : undefined), [running]);

  useLayoutEffect(() => {
    if (running) chime(snapshot, pace);
    // A screen reader hears one sentence a game.
    if (ending) announce(ending);
  }, [snapshot]);

  useLayoutEffect(() => {
    (paused ? goOnButton : heading).current?.focus();
    if (paused) return announce(shell.paused, standing);
    announce(say.about);
    function wake(event: KeyboardEvent) {
      // These keys would go on to work the controls that they have only just brought back.
      if ([' ', 'enter', 'tab', 'p'].includes(event.key.toLowerCase())) {
        event.preventDefault();
        event.stopPropagation();
      }
      if (!event.repeat) pause();
    }
    addEventListener('keydown', wake, true);
    return () => removeEventListener('keydown', wake, true);
  }, [paused]);

  function smallPrint(): string | undefined {
    if (keepLit) return say.keepLit;
    if (minutesLeft) return say.darkIn(minutesLeft);
    return !paused && !asleep && round.id === firstRound ? say.offer : undefined;
  }

  return (
    <Tabletop
      class={`calm round ${paused ? '' : 'alone'} ${asleep ? 'asleep' : ''}`}
      outcome={outcome}
      describe={() => [standing, ...PILES.map((hour) => `${pileLabel(table, hour, text.value)}.`)]}
      board={
        <>
          <h1 class="spoken" tabIndex={-1} ref={heading}>
            {shell.calm}
          </h1>
          <Sky now={now} dimming={!paused} />
          <ClockBoard round table={table} deal={round.id} dealing={cause === 'deal'} pace={pace} arrange={stacked}>
            <Hands now={now} />
          </ClockBoard>
          {!paused && (
            <button
              type="button"
              class="calm-veil"
              aria-label={keepLit ? say.keepLit : say.showControls}
              onClick={keepLit ?? pause}
              data-once
            />
          )}
        </>
      }
    >
      <TimeOfDay now={now}>{smallPrint()}</TimeOfDay>
      {paused && (
        <>
          <div class={guard.waiting ? 'not-yet' : undefined}>
            <Choices legend={say.timer} choices={SLEEP_CHOICES} chosen={timer} label={say.minutes} />
          </div>
          <div class="controls">
            <button
              type="button"
              class="button"
              aria-disabled={guard.waiting}
              onClick={() => guard.admits() && location.assign('#/')}
            >
              {say.leave}
            </button>
            <button
              type="button"
              class="button primary"
              ref={goOnButton}
              aria-disabled={guard.waiting}
              onClick={() => guard.admits() && goOn()}
            >
              <Moon aria-hidden="true" />
              {say.goOn}
            </button>
          </div>
        </>
      )}
    </Tabletop>
  );
}
