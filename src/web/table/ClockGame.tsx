import type { Signal } from '@preact/signals';
import { CircleHelp, Pause, Play, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { type Card, rankOf } from '../../cards/card.ts';
import { CENTRE, pileNumber } from '../../games/table.ts';
import { tally } from '../../games/tally.ts';
import { PILES } from '../board/piles.ts';
import { announce } from '../page/announcer.ts';
import { useKeys } from '../page/keys.ts';
import { text } from '../page/language.ts';
import { chosenSpeed, useAutoplay } from './autoplay.ts';
import { type Action, Controls, DealBar, SpeedControl } from './Controls.tsx';
import { useCelebration } from './celebration.ts';
import { describeTurn, narrateScene, soundScene, turnedKing } from './commentary.ts';
import { ClockBoard, type ClockBoardProps } from './drawings/ClockBoard.tsx';
import { hourKeys, hourTargets, pileLabel } from './hours.ts';
import { Progress, Prompt, type Words } from './Prompt.tsx';
import { Stage } from './Stage.tsx';
import { useSceneState } from './scene-state.ts';
import type { Seat } from './seat.ts';
import { explainLoss } from './why.tsx';

/** A moment at which a variant stops the clock and asks the player for a choice. */
export interface Interlude extends Words {
  readonly board: Partial<ClockBoardProps>;
  readonly primary: (autoplay: Signal<boolean>) => Action;
  readonly aside: Action;
  /** These replace the large card, and the count of cards and Kings. */
  readonly card?: Card;
  readonly progress?: ComponentChildren;
  /** What a screen reader hears of the step that led here, if not the usual narration. */
  readonly narration?: string | undefined;
}

interface Props {
  readonly seat: Seat;
  readonly interlude?: Interlude | undefined;
  /** Replaces Clock's own words for the ending. */
  readonly ending?: Words | undefined;
  /** False while the last King would not yet end the game. */
  readonly lastKingEnds?: boolean;
  /** As for `Controls`. */
  readonly step?: (direction: -1 | 1) => void;
}

/** Clock, and any game that is Clock between its choices. */
export function ClockGame({ seat, interlude, ending, lastKingEnds = true, step }: Props): JSX.Element {
  const scene = seat.scene.value;
  const { round, table, outcome, cause } = scene;
  const say = text.value.play;
  const count = tally(table);
  const autoplay = useAutoplay(seat);
  const [wrongHour, setWrongHour] = useSceneState<number>(scene);
  const [explaining = false, setExplaining] = useSceneState<boolean>(scene);
  const rank = table.inPlay && rankOf(table.inPlay.face);
  const free = outcome === 'playing' && !interlude;
  const pace = autoplay.value ? chosenSpeed().pace : 1;

  const explanation = () => explainLoss(scene, say);
  const why = explaining ? explanation() : undefined;
  const lastChance = lastKingEnds && count.kings === count.suits - 1 && count.kings > 0;
  const correction = rank ? say.wrongHour(rank) : say.startInCentre;

  function words(): Words {
    if (interlude) return interlude;
    if (why) return why;
    if (outcome === 'won') return ending ?? { title: say.won, detail: say.wonDetail(count.cards) };
    if (outcome === 'lost') return ending ?? { title: say.lost(count), detail: say.lostDetail(count) };
    if (!table.inPlay || !rank) return { title: say.ready, detail: wrongHour ? correction : say.aim(count.suits) };

    return {
      title: say.goesTo(rank),
      detail: wrongHour ? say.notThere : lastChance ? say.lastKingToCome : text.value.cards.card(table.inPlay.face),
    };
  }
  const { title, detail } = words();

  useCelebration(scene);
  useEffect(() => soundScene(scene, pace), [scene]);
  useLayoutEffect(() => {
    // Autoplay would talk over itself, so it tells only of the Kings.
    if (autoplay.peek() && free && (pace === 0 || !turnedKing(scene))) return;
    announce(interlude?.narration ?? narrateScene(scene, text.value), !free && say.headed(title, detail));
  }, [scene]);

  const next = () => seat.play(...seat.moves.slice(0, 1));

  function send(hour: number) {
    if (hour === (rank ?? CENTRE)) return next();
    setWrongHour(hour);
    announce(correction);
  }

  function toggleAutoplay() {
    autoplay.value = !autoplay.value;
    if (autoplay.value) next();
    else announce(text.value.shell.paused, describeTurn(table, text.value));
  }

  function toggleWhy() {
    setExplaining(!explaining);
    if (explaining) return;
    const { title, detail } = explanation();
    announce(say.headed(title, detail));
  }

  function aside(): Action {
    const { shell } = text.value;
    if (interlude) return interlude.aside;
    if (outcome === 'won') return { label: shell.replay, icon: RotateCcw, press: () => seat.replay() };
    if (outcome === 'lost') return { label: shell.why, icon: CircleHelp, press: toggleWhy, pressed: explaining };
    return {
      label: autoplay.value ? shell.pause : shell.auto,
      icon: autoplay.value ? Pause : Play,
      press: toggleAutoplay,
    };
  }

  useKeys({
    ...(free && hourKeys(send)),
    p: free ? toggleAutoplay : undefined,
    w: outcome === 'lost' ? toggleWhy : undefined,
  });

  const shown = why?.table ?? table;
  const holding = table.inPlay && pileNumber(table.inPlay.from);
  const actions = {
    press: (hour: number) =>
      !free ? announce(pileLabel(shown, hour, text.value)) : hour === holding ? next() : send(hour),
    drop: send,
    look: (hour: number) =>
      !free ? undefined : hour === (rank ?? CENTRE) ? 'lit' : hour === wrongHour ? 'wrong' : undefined,
  } as const;

  return (
    <Stage
      outcome={outcome}
      describe={() => [
        free ? describeTurn(table, text.value) : say.headed(title, detail),
        ...PILES.map((hour) => `${pileLabel(shown, hour, text.value)}.`),
      ]}
      board={
        <ClockBoard
          table={shown}
          deal={round.id}
          dealing={cause === 'deal'}
          pace={pace}
          wanted={free ? rank : undefined}
          targets={(layout) => hourTargets(shown, layout, text.value, actions)}
          {...why?.board}
          {...interlude?.board}
        />
      }
    >
      <Prompt
        title={title}
        detail={detail}
        card={
          interlude?.card ??
          table.inPlay?.face ??
          (outcome === 'playing' ? undefined : table.piles.at(-1)?.placed.at(-1)?.face)
        }
        steady={free && rank !== undefined}
        onPress={free ? next : undefined}
      >
        {interlude?.progress ?? <Progress tally={count} />}
      </Prompt>
      <Controls
        seat={seat}
        primary={
          interlude?.primary(autoplay) ?? {
            label: rank ? text.value.shell.placeCard : text.value.shell.turnCard,
            press: next,
          }
        }
        aside={aside()}
        step={step}
      />
      {autoplay.value ? <SpeedControl /> : <DealBar seat={seat} />}
    </Stage>
  );
}
