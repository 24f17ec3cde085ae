import { Phone } from 'lucide-preact';
import type { JSX } from 'preact';
import { at, rankOf } from '../../../cards/card.ts';
import { countsOf } from '../../../games/counts.ts';
import { CENTRE } from '../../../games/table.ts';
import { zoneAt } from '../../board/layout.ts';
import type { Target } from '../../board/targets.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { useCelebration } from '../../table/celebration.ts';
import { hourKeys } from '../../table/hours.ts';
import { useMomentState } from '../../table/moment-state.ts';
import { Prompt } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Tabletop } from '../../table/Tabletop.tsx';
import { useCommentary } from './commentary.ts';
import type { RideLayout } from './layout.ts';
import { Portrait } from './Portraits.tsx';
import { RideBoard } from './RideBoard.tsx';
import { RideControls } from './RideControls.tsx';
import { guess, riddleOf } from './riddle.ts';
import { cabinsOf } from './ride.ts';
import { beatOf, holdsCards } from './story.ts';
import { cabinLabel, describeRide, type Scene, sceneOf } from './words.ts';

export function Ferris({ controller, view }: GameProps): JSX.Element {
  const { text, announce } = useHost();
  const { moment, secondsLeft } = view;
  const { table, outcome, played, finishing } = moment;
  const { ferris: say, shell, play, cards } = text.value;
  const beat = beatOf(view);
  const riddle = riddleOf(view)?.step;
  const prologue = beat !== undefined && beat !== 'race';
  const free = outcome === 'playing' && !finishing && !holdsCards(beat);
  const underWay = free && played.length > 0 && !prologue;
  const paused = underWay && view.paused;
  const wanted = !free || paused ? undefined : table.inPlay ? rankOf(table.inPlay.face) : CENTRE;
  const cabins = cabinsOf(moment);
  const count = countsOf(table);
  const [wrongHour, setWrongHour] = useMomentState<number>(moment);
  const scene = sceneOf(view, text.value);
  const standing = () => [...(controller.view.paused ? [shell.paused] : []), ...describeRide(view, text.value)];

  useCelebration(moment);
  useCommentary(view, scene, underWay);

  function send(hour: number) {
    if (riddle === 'asked') guess(controller, hour);
    else if (!free) announce(cabinLabel(at(cabins, hour - 1), text.value));
    else if (view.paused) announce(shell.paused);
    else if (hour === wanted) controller.play(at(moment.legal, 0));
    else {
      setWrongHour(hour);
      announce(table.inPlay ? say.notThere(rankOf(table.inPlay.face)) : say.startAtHub);
    }
  }

  function togglePause() {
    controller.pause(!paused);
    announce(...(!paused ? [shell.paused] : standing()));
  }

  useKeys({ ...hourKeys(send), p: underWay ? togglePause : undefined });

  function shown(): Scene {
    if (paused) return { title: say.paused, detail: say.pausedDetail, sitter: scene.sitter };
    return wrongHour && free ? { ...scene, detail: table.inPlay ? play.notThere : say.startAtHub } : scene;
  }

  function targets(layout: RideLayout): Target[] {
    const gondolas = cabins.map(
      (cabin): Target => ({
        key: String(cabin.hour),
        label: cabinLabel(cabin, text.value),
        zone: layout.zone(cabin.hour),
        look: cabin.hour === wanted ? 'lit' : cabin.hour === wrongHour ? 'wrong' : undefined,
        press: () => send(cabin.hour),
      }),
    );
    if (!wanted || !table.inPlay) return gondolas;
    const held: Target = {
      key: 'card',
      label: cards.card(table.inPlay.face),
      zone: zoneAt(layout.card),
      press: () => announce(...standing()),
      drag: { cards: [table.inPlay.id], drop: (key) => send(Number(key)) },
    };
    return [...gondolas, held];
  }

  const { title, detail = '', line, sitter } = shown();
  const revealed = beat === 'fuses' || beat === 'terms';
  const solved = riddle === 'caught' || riddle === 'missed';
  const looks = {
    paused: paused || holdsCards(beat),
    shaken: beat === 'bang',
    racing: underWay && !paused,
    crowded: line && detail && !underWay,
  };
  return (
    <Tabletop
      class={['ferris', ...Object.entries(looks).flatMap(([look, worn]) => (worn ? look : []))].join(' ')}
      outcome={outcome}
      describe={() => [
        ...standing(),
        ...(line ? [say.caller.says, line] : []),
        play.standing(count.turned, count.cards, count.kings, count.suits),
        ...cabins.map((cabin) => `${cabinLabel(cabin, text.value)}.`),
      ]}
      board={
        <RideBoard
          moment={moment}
          left={prologue && beat !== 'terms' ? undefined : secondsLeft}
          paused={paused}
          scene={solved ? 'unmasked' : revealed ? 'alarmed' : prologue ? 'innocent' : undefined}
          targets={targets}
        />
      }
    >
      <Prompt title={title} detail={detail} picture={<Portrait sitter={sitter} />}>
        {line && (
          <p key={line} class="caller-line">
            <Phone role="img" aria-label={say.caller.says} />
            {line}
          </p>
        )}
      </Prompt>
      <RideControls
        controller={controller}
        view={view}
        ride={
          underWay
            ? { label: paused ? say.resume : shell.pause, press: togglePause }
            : { label: say.start, press: () => send(CENTRE) }
        }
      />
    </Tabletop>
  );
}
