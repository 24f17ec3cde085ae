import { CircleHelp, Pause, Play, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { type Card, rankOf } from '../../cards/card.ts';
import { TURN } from '../../games/clock.ts';
import { CENTRE, pileNumber } from '../../games/table.ts';
import { tally } from '../../games/tally.ts';
import { PILES } from '../board/piles.ts';
import { useHost, useKeys } from '../platform/host.ts';
import { useGuard } from '../ui/guard.ts';
import { type Action, Controls, DealBar, SpeedControl } from './Controls.tsx';
import { useCelebration } from './celebration.ts';
import { describeTurn, narrateMoment, soundMoment, turnedKing } from './commentary.ts';
import { ClockBoard, type ClockBoardProps } from './drawings/ClockBoard.tsx';
import { guarded, hourKeys, hourTargets, pileLabel } from './hours.ts';
import { useMomentState } from './moment-state.ts';
import { Progress, Prompt, type Words } from './Prompt.tsx';
import type { GameProps } from './presentation.ts';
import { FINISH_PACE, speedOf } from './speed.ts';
import { Tabletop } from './Tabletop.tsx';
import { explainLoss } from './why.tsx';

/** A moment at which a variant stops the clock and asks the player for a choice. */
export interface Decision extends Words {
  readonly board: Partial<ClockBoardProps>;
  readonly primary: Action;
  readonly aside: Action;
  /** These replace the large card, and the count of cards and Kings. */
  readonly card?: Card;
  readonly progress?: ComponentChildren;
  /** What a screen reader hears of the step that led here, if not the usual narration. */
  readonly narration?: string | undefined;
}

interface Props extends GameProps {
  readonly decision?: Decision | undefined;
  /** Replaces Clock's own words for the ending. */
  readonly ending?: Words | undefined;
  /** Replaces the loops as the reason for a loss. */
  readonly reason?: Words | undefined;
  /** False while the last King would not yet end the game. */
  readonly lastKingEnds?: boolean;
}

/** Clock, and any game that is Clock between its choices. */
export function ClockGame({ controller, view, decision, ending, reason, lastKingEnds = true }: Props): JSX.Element {
  const { text, announce, settings, sound } = useHost();
  const { moment } = view;
  const { round, table, outcome, cause, finishing } = moment;
  const say = text.value.play;
  const count = tally(table);
  const autoplay = view.autoplay !== 'off';
  const [wrongHour, setWrongHour] = useMomentState<number>(moment);
  const [explaining = false, setExplaining] = useMomentState<boolean>(moment);
  const rank = table.inPlay && rankOf(table.inPlay.face);
  const free = outcome === 'playing' && !decision && !finishing;
  // A second tap meant for a card must not make the choice.
  const guard = useGuard(decision && 'deciding');
  const pace = finishing ? FINISH_PACE : autoplay ? speedOf(settings).pace : 1;

  const explanation = () => ({ ...explainLoss(moment, say), ...reason });
  const why = explaining ? explanation() : undefined;
  const lastChance = lastKingEnds && count.kings === count.suits - 1 && count.kings > 0;
  const correction = rank ? say.wrongHour(rank) : say.startInCentre;

  function words(): Words {
    if (decision) return decision;
    if (why) return why;
    if (finishing) return { title: say.running, detail: '' };
    if (outcome === 'won') return ending ?? { title: say.won, detail: say.wonDetail(count.cards) };
    if (outcome === 'lost') return ending ?? { title: say.lost(count), detail: say.lostDetail(count) };
    if (!table.inPlay || !rank) return { title: say.ready, detail: wrongHour ? correction : say.aim(count.suits) };

    return {
      title: say.goesTo(rank),
      detail: wrongHour ? say.notThere : lastChance ? say.lastKingToCome : text.value.cards.card(table.inPlay.face),
    };
  }
  const { title, detail } = words();

  useCelebration(moment);
  useEffect(() => soundMoment(sound, moment, pace), [moment]);
  useLayoutEffect(() => {
    // Autoplay would talk over itself, so it tells only of the Kings.
    if (finishing && moment.played.at(-1) !== TURN) return;
    if (autoplay && free && (pace === 0 || !turnedKing(moment))) return;
    announce(decision?.narration ?? narrateMoment(moment, text.value), !free && say.headed(title, detail));
  }, [moment]);

  // Presses may come faster than the screen is drawn, and must never make a choice.
  const next = () => void (controller.moves.length === 1 && controller.play(...controller.moves));

  function send(hour: number) {
    if (hour === (rank ?? CENTRE)) return next();
    setWrongHour(hour);
    announce(correction);
  }

  function toggleAutoplay() {
    controller.autoplay(autoplay ? 'off' : 'forced');
    if (!autoplay) next();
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
    if (decision) return decision.aside;
    if (outcome === 'won') return { label: shell.replay, icon: RotateCcw, press: () => controller.replay() };
    if (outcome === 'lost') return { label: shell.why, icon: CircleHelp, press: toggleWhy, pressed: explaining };
    return {
      label: autoplay ? shell.pause : shell.auto,
      icon: autoplay ? Pause : Play,
      harmless: true,
      press: free ? toggleAutoplay : undefined,
    };
  }

  useKeys({
    ...(free && hourKeys(send)),
    p: free ? toggleAutoplay : undefined,
    w: outcome === 'lost' ? toggleWhy : undefined,
  });

  const choices = decision?.board.targets;
  const shown = why?.table ?? table;
  const holding = table.inPlay && pileNumber(table.inPlay.from);
  const actions = {
    press: (hour: number) =>
      finishing
        ? controller.skip()
        : !free
          ? announce(pileLabel(shown, hour, text.value))
          : hour === holding
            ? next()
            : send(hour),
    drop: send,
    look: (hour: number) =>
      !free ? undefined : hour === (rank ?? CENTRE) ? 'lit' : hour === wrongHour ? 'wrong' : undefined,
  } as const;

  return (
    <Tabletop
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
          {...decision?.board}
          {...(choices && { targets: (layout) => guarded(choices(layout), guard) })}
        />
      }
    >
      <Prompt
        title={title}
        detail={detail}
        card={
          decision?.card ??
          table.inPlay?.face ??
          (outcome === 'playing' ? undefined : table.piles.at(-1)?.placed.at(-1)?.face)
        }
        steady={free && rank !== undefined}
        onPress={free ? next : undefined}
      >
        {decision?.progress ?? <Progress tally={count} />}
      </Prompt>
      <Controls
        controller={controller}
        view={view}
        primary={
          decision?.primary ?? {
            label: rank ? text.value.shell.placeCard : text.value.shell.turnCard,
            harmless: true,
            press: next,
          }
        }
        aside={aside()}
      />
      {autoplay ? <SpeedControl /> : <DealBar controller={controller} view={view} />}
    </Tabletop>
  );
}
