import { Phone, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { countsOf } from '../../../engine/counts.ts';
import { zoneAt } from '../../../web/board/layout.ts';
import type { Target } from '../../../web/board/targets.ts';
import { useHost } from '../../../web/platform/host.ts';
import { Controls, DealBar } from '../../../web/table/Controls.tsx';
import { useCelebration } from '../../../web/table/celebration.ts';
import { Prompt } from '../../../web/table/Prompt.tsx';
import type { GameProps } from '../../../web/table/presentation.ts';
import { useDescription, usePresenter } from '../../../web/table/presenter.ts';
import { Tabletop } from '../../../web/table/Tabletop.tsx';
import { cabinLabel } from '../narration.ts';
import { type FerrisScene, presentFerris } from '../presenter.ts';
import { holdsCards } from '../story.ts';
import { useCommentary } from './commentary.ts';
import type { RideLayout } from './layout.ts';
import { STORY_TOLD } from './options.ts';
import { Portrait } from './Portraits.tsx';
import { RideBoard, type Staging } from './RideBoard.tsx';
import { RideDialog } from './RideChoices.tsx';

function stagingOf({ beat, riddle }: FerrisScene): Staging | undefined {
  if (riddle?.step === 'caught' || riddle?.step === 'missed') return 'unmasked';
  if (beat === 'fuses' || beat === 'terms') return 'alarmed';
  return beat && beat !== 'race' ? 'innocent' : undefined;
}

function classesOf({ beat, paused, underWay, line, detail }: FerrisScene): string {
  const classes = [
    'ferris',
    (paused || holdsCards(beat)) && 'paused',
    beat === 'bang' && 'shaken',
    underWay && !paused && 'racing',
    line && detail && !underWay && 'crowded',
  ];
  return classes.filter(Boolean).join(' ');
}

export function Ferris(props: GameProps): JSX.Element {
  const { text, announce, settings, dialog } = useHost();
  const { controller, view } = props;
  const { snapshot } = view;
  const { table } = snapshot;
  const { ferris: say, play, cards } = text.value;
  const scene = usePresenter(props, presentFerris);
  const { beat, line, wanted, wrongHour } = scene;
  const describeGondolas = useDescription(props, scene);

  useCelebration(snapshot);
  useCommentary(view, scene);
  useLayoutEffect(() => {
    if (beat === 'race') settings(STORY_TOLD).value = true;
  }, [beat]);

  function targets(layout: RideLayout): Target[] {
    const gondolas = scene.cabins.map(
      (cabin): Target => ({
        key: String(cabin.hour),
        label: cabinLabel(cabin, text.value),
        zone: layout.zone(cabin.hour),
        look: cabin.hour === wanted ? 'lit' : cabin.hour === wrongHour ? 'wrong' : undefined,
        press: () => scene.send(cabin.hour),
      }),
    );
    if (!wanted || !table.inPlay) return gondolas;
    const held: Target = {
      key: 'card',
      label: cards.card(table.inPlay.face),
      zone: zoneAt(layout.card),
      press: () => announce(...scene.situation()),
      drag: { cards: [table.inPlay.id], drop: (key) => scene.send(Number(key)) },
    };
    return [...gondolas, held];
  }

  function describe(): string[] {
    const [situation = '', ...gondolas] = describeGondolas();
    const counts = countsOf(table);
    const counted = play.standing(counts.turned, counts.cards, counts.kings, counts.suits);
    return [situation, ...(line ? [say.caller.says, line] : []), counted, ...gondolas];
  }

  const setUp = { label: say.setUp, icon: Users, press: () => (dialog.value = <RideDialog controller={controller} />) };
  const timed = beat === undefined || beat === 'terms' || beat === 'race';
  return (
    <Tabletop
      class={classesOf(scene)}
      outcome={snapshot.outcome}
      describe={describe}
      board={
        <RideBoard
          snapshot={snapshot}
          left={timed ? view.secondsLeft : undefined}
          paused={scene.paused}
          staging={stagingOf(scene)}
          targets={targets}
        />
      }
    >
      <Prompt title={scene.title} detail={scene.detail} picture={<Portrait subject={scene.portrait} />}>
        {line && (
          <p key={line} class="caller-line">
            <Phone role="img" aria-label={say.caller.says} />
            {line}
          </p>
        )}
      </Prompt>
      <Controls {...props} main={scene.main} aside={scene.aside ?? setUp} />
      {snapshot.round.origin === 'arranged' ? (
        <p class="deal-bar arranged">{say.story.arranged}</p>
      ) : (
        <DealBar {...props} />
      )}
    </Tabletop>
  );
}
