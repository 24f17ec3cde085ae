import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect } from 'preact/hooks';
import { type Card, rankOf } from '../../cards/card.ts';
import { TURN } from '../../games/clock.ts';
import { countsOf } from '../../games/counts.ts';
import { CENTRE, pileNumber } from '../../games/table.ts';
import { PILES } from '../board/piles.ts';
import { useHost, useKeys } from '../platform/host.ts';
import { useGuard } from '../ui/guard.ts';
import { type Action, Controls, DealBar, SpeedControl } from './Controls.tsx';
import { chanceOf, isTense, SHOW_CHANCE } from './chance.ts';
import { clockWords } from './clock-words.ts';
import { describeTurn, narrateMoment, soundEnding, soundMoment, turnedKing } from './commentary.ts';
import { ClockBoard, type ClockBoardProps } from './drawings/ClockBoard.tsx';
import { useEnding } from './ending/load.ts';
import { useWhy } from './ending/why.ts';
import { guarded, hourKeys, hourTargets, pileLabel } from './hours.ts';
import { Keepsake } from './keepsake.ts';
import { useMomentState } from './moment-state.ts';
import { Prompt, type Words } from './Prompt.tsx';
import type { GameProps } from './presentation.ts';
import { BRISK_PACE, FINISH_PACE, speedOf, TENSE_PACE } from './speed.ts';
import { useStand } from './stand.ts';
import { Tabletop } from './Tabletop.tsx';

/** A moment at which a variant stops the clock and asks the player for a choice. */
export interface Decision extends Words {
  readonly board: Partial<ClockBoardProps>;
  readonly primary: Action;
  readonly aside: Action;
  /** Shown large beside the words. */
  readonly card?: Card;
  /** Replaces the count of cards. */
  readonly progress?: ComponentChildren;
  /** What a screen reader hears of the step that led here, if not the usual narration. */
  readonly narration?: string | undefined;
}

interface Props extends GameProps {
  readonly decision?: Decision | undefined;
  /** Replaces Clock's own words for the ending. A game that has these has other odds too, so no chance is shown. */
  readonly ending?: Words | undefined;
  /** Replaces the loops as the reason for a loss. */
  readonly reason?: Words | undefined;
  /** False while the last King would not yet end the game. */
  readonly lastKingEnds?: boolean;
}

/** Clock, and any game that is Clock between its choices. */
export function ClockGame({ controller, view, decision, ending, reason, lastKingEnds = true }: Props): JSX.Element {
  const { text, announce, settings, sound, inRows } = useHost();
  const { moment } = view;
  const { round, table, outcome, cause, finishing, played } = moment;
  const { play: say, shell, cards } = text.value;
  const count = countsOf(table);
  const autoplay = view.autoplay !== 'off';
  const [wrongHour, setWrongHour] = useMomentState<number>(moment);
  const [onward, offer] = useMomentState<Action>(moment);
  const [stand, markStand] = useStand();
  const Kept = useContext(Keepsake);
  const staged = useEnding(count.kings >= count.suits - 2, outcome !== 'playing');
  const answer = useWhy(moment, staged, reason);
  const why = answer.shown;
  const rank = table.inPlay && rankOf(table.inPlay.face);
  const free = outcome === 'playing' && !decision && !finishing;
  const tense = free && lastKingEnds && isTense(table);
  const chance = !ending && settings(SHOW_CHANCE).value;
  // A second tap meant for a card must not make the choice.
  const guard = useGuard(decision && 'deciding');
  const usualPace = autoplay ? speedOf(settings).pace : BRISK_PACE;
  const pace = finishing ? FINISH_PACE : tense ? usualPace * TENSE_PACE : outcome === 'playing' ? usualPace : 1;

  const own = clockWords(moment, say, { chance, tense, missed: wrongHour !== undefined });
  const words = decision ?? why ?? (outcome !== 'playing' && ending ? ending : own);
  const headed = say.headed(words.title, words.detail);
  const odds = chance && free && say.chance(say.inSoMany(...chanceOf(table)));

  useEffect(() => {
    soundMoment(sound, moment, pace, false);
    soundEnding(sound, moment, tense, pace);
  }, [moment]);
  useLayoutEffect(() => {
    if (finishing && played.at(-1) !== TURN) return;
    // Autoplay would talk over itself, so it tells only of the Kings.
    if (autoplay && free && (pace === 0 || !turnedKing(moment))) return;
    announce(decision?.narration ?? narrateMoment(moment, text.value), tense && odds, !free && headed);
  }, [moment]);

  // Presses may come faster than the screen is drawn, and must never make a choice.
  const next = () => void (controller.moves.length === 1 && controller.play(...controller.moves));

  function send(hour: number) {
    if (hour === (rank ?? CENTRE)) return next();
    setWrongHour(hour);
    announce(rank ? say.wrongHour(rank) : say.startInCentre);
  }

  function toggleAutoplay() {
    controller.autoplay(autoplay ? 'off' : 'forced');
    if (!autoplay) next();
    else announce(shell.paused, describeTurn(table, text.value));
  }

  function aside(): Action {
    if (decision) return decision.aside;
    if (outcome === 'playing')
      return {
        label: autoplay ? shell.pause : shell.auto,
        icon: autoplay ? Pause : Play,
        harmless: true,
        press: free ? toggleAutoplay : undefined,
      };
    return answer.action ?? { label: shell.replay, icon: RotateCcw, press: () => controller.replay() };
  }

  useKeys({
    ...(free && hourKeys(send)),
    p: free ? toggleAutoplay : undefined,
  });

  const choices = decision?.board.targets;
  const shown = why?.table ?? table;
  const holding = free ? table.inPlay : undefined;
  const actions = {
    press(hour: number) {
      if (finishing) controller.skip();
      else if (!free) announce(pileLabel(shown, hour, text.value));
      // A second tap on the pile just played to is no mistake.
      else if (holding && hour === pileNumber(holding.from)) next();
      else send(hour);
    },
    drop: send,
    look: (hour: number) =>
      !free ? undefined : hour === (rank ?? CENTRE) ? 'lit' : hour === wrongHour ? 'wrong' : undefined,
    held: holding && { label: cards.card(holding.face), press: next },
  } as const;

  const foot =
    outcome === 'playing'
      ? played.length > 0 && <span class="muted">{say.progress(count.turned, count.cards)}</span>
      : Kept && !why && moment.over && <Kept moment={moment} offer={offer} />;
  const onDial = !inRows.value || why !== undefined;
  return (
    <Tabletop
      class={`${tense ? 'hushed' : ''} ${onDial ? 'round' : ''}`}
      outcome={outcome}
      describe={() => [
        free ? describeTurn(table, text.value) : headed,
        ...(odds ? [odds] : []),
        ...PILES.map((hour) => `${pileLabel(shown, hour, text.value)}.`),
      ]}
      board={
        <ClockBoard
          table={shown}
          deal={round.id}
          dealing={cause === 'deal'}
          pace={pace}
          wanted={free ? rank : undefined}
          stand={holding || why ? stand : undefined}
          waiting={guard.waiting}
          targets={(layout) => hourTargets(shown, layout, text.value, actions)}
          {...why?.board}
          {...decision?.board}
          {...(choices && { targets: (layout) => guarded(choices(layout), guard) })}
        >
          {staged && outcome === 'won' && !why && <staged.Cuckoo fresh={cause === 'move' && !answer.asked} />}
        </ClockBoard>
      }
    >
      <Prompt
        title={words.title}
        detail={words.detail}
        leading={words === own && own.leading}
        steady={Boolean(holding)}
        card={decision?.card}
        stand={markStand}
        standing={Boolean(holding || why?.board.kingsAside)}
      >
        {decision ? decision.progress : foot}
      </Prompt>
      <Controls
        controller={controller}
        view={view}
        primary={decision?.primary ?? { label: rank ? shell.placeCard : shell.turnCard, harmless: true, press: next }}
        aside={aside()}
        next={onward}
      />
      {autoplay ? <SpeedControl /> : <DealBar controller={controller} view={view} next={onward} />}
    </Tabletop>
  );
}
