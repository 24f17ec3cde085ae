import './calm.css';
import { Moon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rankOf } from '../../../cards/card.ts';
import { tally } from '../../../games/tally.ts';
import { PILES } from '../../board/piles.ts';
import { announce } from '../../page/announcer.ts';
import { host } from '../../page/host.ts';
import { useKeys } from '../../page/keys.ts';
import { text } from '../../page/language.ts';
import { ClockBoard } from '../../table/drawings/ClockBoard.tsx';
import { pileLabel } from '../../table/hours.ts';
import { Progress, Prompt } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { SPEEDS } from '../../table/speed.ts';
import { Tabletop } from '../../table/Tabletop.tsx';
import { useGuard } from '../../ui/guard.ts';
import { chime } from './chimes.ts';
import { useFullScreen, useWakeLock } from './display.ts';

const [{ pace }] = SPEEDS;

/** The clock alone, playing deal after deal. While the controls are on show, it waits. */
export function Calm({ controller, view: { moment, paused } }: GameProps): JSX.Element {
  const { round, table, outcome, cause } = moment;
  const { calm: say, play, shell } = text.value;
  const count = tally(table);
  // The tap that brings the controls back must not also press one.
  const guard = useGuard(paused ? 'controls' : undefined);
  const running = !paused && host.watched.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const goOnButton = useRef<HTMLButtonElement>(null);
  const pause = () => controller.pause(true);
  const goOn = () => controller.pause(false);
  const ending = { playing: undefined, won: play.won, lost: play.lost(count) }[outcome];
  const standing = ending ?? play.standing(count.turned, count.cards, count.kings, count.suits);

  // In this order, since in WebKit full screen uses up the gesture that the lock needs too.
  useWakeLock(running);
  useFullScreen(!paused, pause);
  useKeys({ ' ': goOn, p: goOn });

  useLayoutEffect(() => {
    document.title = shell.pageTitle(shell.calm);
  }, [shell]);

  useLayoutEffect(() => (running ? () => host.sound.hush() : undefined), [running]);

  useLayoutEffect(() => {
    if (running) chime(moment, pace);
    // A screen reader hears one sentence a game.
    if (ending) announce(ending);
  }, [moment]);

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

  return (
    <Tabletop
      class={paused ? 'calm' : 'calm alone'}
      outcome={outcome}
      describe={() => [standing, ...PILES.map((hour) => `${pileLabel(table, hour, text.value)}.`)]}
      board={
        <>
          <h1 class="spoken" tabIndex={-1} ref={heading}>
            {shell.calm}
          </h1>
          <ClockBoard
            round
            table={table}
            deal={round.id}
            dealing={cause === 'deal'}
            pace={pace}
            wanted={table.inPlay && rankOf(table.inPlay.face)}
          />
          {!paused && <button type="button" class="calm-veil" aria-label={say.showControls} onClick={pause} />}
        </>
      }
    >
      <Prompt title={shell.calm} detail={say.about} card={table.inPlay?.face}>
        <Progress tally={count} />
      </Prompt>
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
    </Tabletop>
  );
}
