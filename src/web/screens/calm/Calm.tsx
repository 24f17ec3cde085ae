import './calm.css';
import { Moon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rankOf } from '../../../cards/card.ts';
import { tally } from '../../../games/tally.ts';
import { PILES } from '../../board/piles.ts';
import { announce } from '../../page/announcer.ts';
import { attentive } from '../../page/attention.ts';
import { useKeys } from '../../page/keys.ts';
import { text } from '../../page/language.ts';
import { hush } from '../../platform/sound.ts';
import { SPEEDS } from '../../table/autoplay.ts';
import { ClockBoard } from '../../table/drawings/ClockBoard.tsx';
import { pileLabel } from '../../table/hours.ts';
import { Progress, Prompt } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Stage } from '../../table/Stage.tsx';
import { chime } from './chimes.ts';
import { useFullScreen, useWakeLock } from './display.ts';

const [{ interval, pace }] = SPEEDS;
/** Milliseconds for which an ending stays on the table. */
const REST = 8000;

/** The clock alone, playing deal after deal. While the controls are on show, it waits. */
export function Calm({ seat }: GameProps): JSX.Element {
  const scene = seat.scene.value;
  const { round, table, outcome, cause } = scene;
  const { calm: say, play, shell } = text.value;
  const count = tally(table);
  const paused = seat.paused.value;
  const running = !paused && attentive.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const goOnButton = useRef<HTMLButtonElement>(null);
  const pause = () => (seat.paused.value = true);
  const goOn = () => (seat.paused.value = false);
  const ending = { playing: undefined, won: play.won, lost: play.lost(count) }[outcome];
  const standing = ending ?? play.standing(count.turned, count.cards, count.kings, count.suits);

  useFullScreen(!paused, pause);
  useWakeLock(running);
  useKeys({ ' ': goOn, p: goOn });

  useLayoutEffect(() => {
    document.title = shell.pageTitle(shell.calm);
  }, [shell]);

  useLayoutEffect(() => {
    if (!running) return;
    const timer = ending
      ? setTimeout(() => seat.newDeal(), REST)
      : setTimeout(() => seat.play(...seat.moves), interval);
    return () => clearTimeout(timer);
  }, [scene, running]);

  useLayoutEffect(() => (running ? hush : undefined), [running]);

  useLayoutEffect(() => {
    if (running) chime(scene, pace);
    // A screen reader hears one sentence a game.
    if (ending) announce(ending);
  }, [scene]);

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
    <Stage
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
        <a class="button" href="#/">
          {say.leave}
        </a>
        <button type="button" class="button primary" ref={goOnButton} onClick={goOn}>
          <Moon aria-hidden="true" />
          {say.goOn}
        </button>
      </div>
    </Stage>
  );
}
