import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { turnedKing } from '../../../engine/changes.ts';
import { countsOf } from '../../../engine/counts.ts';
import { canGiveUp } from '../../../presenter/controls.ts';
import type { Action, Words } from '../../../presenter/scene.ts';
import { useHost } from '../../../web/platform/host.ts';
import { Controls, DealBar, SpeedControl } from '../../../web/table/Controls.tsx';
import { soundSnapshot } from '../../../web/table/commentary.ts';
import { ClockBoard, type ClockBoardProps } from '../../../web/table/drawings/ClockBoard.tsx';
import { guarded, type HourActions, hourTargets } from '../../../web/table/hours.ts';
import { Prompt, type WordsToggle } from '../../../web/table/Prompt.tsx';
import type { GameProps } from '../../../web/table/presentation.ts';
import { useDescription, useNarration } from '../../../web/table/presenter.ts';
import { useSnapshotState } from '../../../web/table/snapshot-state.ts';
import { BRISK_PACE, FINISH_PACE, speedOf, TENSE_PACE } from '../../../web/table/speed.ts';
import { Tabletop } from '../../../web/table/Tabletop.tsx';
import { useGuard } from '../../../web/ui/guard.ts';
import { type ClockScene, describePiles } from '../presenter.ts';
import { TURN } from '../rules.ts';
import { useCardHolder } from './card-holder.ts';
import { useEnding } from './ending/load.ts';
import { useWhy } from './ending/why.ts';
import { EndingReward } from './reward.ts';
import { soundEnding } from './sounds.ts';

/** How the table looks while a game waits for the player's choice. */
export interface DecisionLook {
  readonly board: Partial<ClockBoardProps>;
  /** Shown large beside the words. */
  readonly card?: Card | undefined;
  /** Replaces the count of cards. */
  readonly progress?: ComponentChildren;
}

interface Props extends GameProps {
  readonly scene: ClockScene;
  readonly decision?: DecisionLook | undefined;
  /** Replaces the loops as the reason for a loss. */
  readonly reason?: Words | undefined;
  readonly chanceToggle?: WordsToggle | undefined;
}

/** Draws Clock, and any game that is Clock between its choices. */
export function ClockTable({ scene, decision, reason, chanceToggle, ...game }: Props): JSX.Element {
  const { text, settings, sound, inRows } = useHost();
  const { controller, view } = game;
  const { snapshot } = view;
  const { round, table, before, outcome, cause, finishing, played } = snapshot;
  const counts = countsOf(table);
  const ended = outcome !== 'playing';
  const autoplay = view.autoplay !== 'off';
  const [onward, offer] = useSnapshotState<Action>(snapshot);
  const [holder, markHolder] = useCardHolder();
  const Reward = useContext(EndingReward);
  const staged = useEnding(counts.kings >= counts.suits - 2, ended);
  const answer = useWhy(snapshot, staged, reason);
  const why = answer.shown;
  // A second tap meant for a card must not make the choice.
  const guard = useGuard(scene.deciding ? 'deciding' : undefined);

  function paceOfMotion(): number {
    if (finishing) return FINISH_PACE;
    if (ended) return 1;
    const usual = autoplay ? speedOf(settings).pace : BRISK_PACE;
    return scene.tense ? usual * TENSE_PACE : usual;
  }
  const pace = paceOfMotion();

  useEffect(() => {
    soundSnapshot(sound, snapshot, pace, false);
    soundEnding(sound, snapshot, scene.tense, pace);
  }, [snapshot]);

  // A clock that plays itself would talk over itself, so autoplay tells only of the Kings.
  const runningOut = finishing && played.at(-1) !== TURN;
  const hurried = autoplay && scene.turning && (pace === 0 || !turnedKing(before, table));
  useNarration(game, scene, { silent: runningOut || hurried });

  const shown = why?.table ?? table;
  const words = why ?? scene;
  const describe = useDescription(
    game,
    why ? { ...scene, ...why, describe: () => describePiles(shown, text.value) } : scene,
  );
  const held = scene.turning ? table.inPlay : undefined;
  const choices = decision?.board.targets;
  const actions: HourActions = {
    press: (hour) => scene.pressPile(hour, shown),
    drop: scene.send,
    look(hour) {
      if (hour === scene.wanted) return 'lit';
      return hour === scene.wrongHour ? 'wrong' : undefined;
    },
    held: held && { label: text.value.cards.card(held.face), press: scene.playCard },
  };

  function foot(): ComponentChildren {
    if (decision) return decision.progress;
    if (ended) return Reward && !why && snapshot.over && <Reward snapshot={snapshot} offer={offer} />;
    return played.length > 0 && <span class="muted">{text.value.play.progress(counts.turned, counts.cards)}</span>;
  }

  const onDial = !inRows.value || why !== undefined;
  const explains = ended && !canGiveUp(snapshot);
  return (
    <Tabletop
      class={`${scene.tense ? 'hushed' : ''} ${onDial ? 'round' : ''}`}
      outcome={outcome}
      describe={describe}
      board={
        <ClockBoard
          table={shown}
          deal={round.id}
          dealing={cause === 'deal'}
          pace={pace}
          wanted={held && scene.wanted}
          holder={held || why ? holder : undefined}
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
        leading={scene.titleIsFigure}
        steady={Boolean(held)}
        toggle={held && chanceToggle}
        card={decision?.card}
        holder={markHolder}
        holding={Boolean(held || why?.board.kingsAside)}
      >
        {foot()}
      </Prompt>
      <Controls {...game} main={onward ?? scene.main} aside={(explains && answer.action) || scene.aside} />
      {autoplay ? <SpeedControl /> : <DealBar controller={controller} view={view} mainDeals={!onward} />}
    </Tabletop>
  );
}
