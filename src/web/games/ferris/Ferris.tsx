import { CircleHelp, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { at, rankOf } from '../../../cards/card.ts';
import { TIMEOUT } from '../../../games/ferris.ts';
import { CENTRE } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { legalMoves } from '../../../session/session.ts';
import { zoneAt } from '../../board/layout.ts';
import { announce } from '../../page/announcer.ts';
import { useKeys } from '../../page/keys.ts';
import { text } from '../../page/language.ts';
import { bell, rustle } from '../../platform/sound.ts';
import { Controls, DealBar } from '../../table/Controls.tsx';
import { useCelebration } from '../../table/celebration.ts';
import { soundScene } from '../../table/commentary.ts';
import type { Target } from '../../table/drawings/Targets.tsx';
import { hourKeys } from '../../table/hours.ts';
import { Progress, Prompt, type Words } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Stage } from '../../table/Stage.tsx';
import { useSceneState } from '../../table/scene-state.ts';
import { openDialog } from '../../ui/Dialog.tsx';
import { secondsLeft, useCountdown } from './countdown.ts';
import type { RideLayout } from './layout.ts';
import { remember, secondsOf } from './options.ts';
import { PACE, RideBoard } from './RideBoard.tsx';
import { RideDialog } from './RideChoices.tsx';
import { useRiddle } from './riddle.ts';
import { cabinReached, cabinsOf, ranOutOfTime } from './ride.ts';
import { HURRY } from './Timer.tsx';
import { cabinLabel, describeRide, narrateRide, sceneWords } from './words.ts';

/** The only seconds that a screen reader is told unasked. */
const CALLS = [30, HURRY];

export function Ferris({ seat }: GameProps): JSX.Element {
  const scene = seat.scene.value;
  const { round, table, outcome, cause } = scene;
  const { ferris: say, shell, play, cards } = text.value;
  const timed = secondsOf(round.session.options) > 0;
  const underWay = outcome === 'playing' && round.session.cursor > 0;
  const paused = underWay && seat.paused.value;
  const wanted = outcome !== 'playing' || paused ? undefined : table.inPlay ? rankOf(table.inPlay.face) : CENTRE;
  const cabins = cabinsOf(scene);
  const count = tally(table);
  const [wrongHour, setWrongHour] = useSceneState<number>(scene);
  const riddle = useRiddle(scene);
  const left = useCountdown(seat, (seconds) => {
    if (seconds <= HURRY) bell(24, 0, 0.05, 0.15);
    if (CALLS.includes(seconds)) announce(...describeRide(scene, text.value, seconds));
  });
  const standing = () => [
    ...(seat.paused.value ? [shell.paused] : []),
    ...describeRide(scene, text.value, left.peek()),
  ];

  useCelebration(scene);
  useLayoutEffect(() => {
    soundScene(scene, PACE);
    if (cause === 'move' && (ranOutOfTime(scene) || cabinReached(scene)?.blown)) rustle(130, 0.1, 1.4, 0.7);
    announce(seat.paused.value && shell.paused, ...narrateRide(scene, text.value));
    // The next deal is played as this one is, even if its options came in a link.
    if (cause === 'deal' && round.origin !== 'replay') remember(round.session.options);
  }, [scene]);

  function send(hour: number) {
    if (riddle.open) riddle.answer(hour);
    else if (outcome !== 'playing') announce(cabinLabel(at(cabins, hour - 1), text.value));
    else if (seat.paused.value) announce(shell.paused);
    // A busy page may run its timer late, and a card must not slip in first.
    else if (underWay && secondsLeft(seat.round) === 0) seat.play(TIMEOUT);
    else if (hour === wanted) seat.play(at(legalMoves(round.session), 0));
    else {
      setWrongHour(hour);
      announce(table.inPlay ? say.notThere(rankOf(table.inPlay.face)) : say.startAtHub);
    }
  }

  function togglePause() {
    seat.paused.value = !seat.paused.value;
    announce(...(seat.paused.value ? [shell.paused] : standing()));
  }

  useKeys({ ...hourKeys(send), p: underWay ? togglePause : undefined, h: riddle.open ? riddle.giveUp : undefined });

  function words(): Words {
    if (paused) return { title: say.paused, detail: say.pausedDetail };
    const usual = riddle.words ?? sceneWords(scene, text.value);
    return wrongHour ? { ...usual, detail: underWay ? play.notThere : say.startAtHub } : usual;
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

  const lastCard = outcome === 'won' ? CENTRE : cabins.find(({ occupied, blown }) => occupied && blown)?.hour;
  const card = table.inPlay?.face ?? (lastCard ? at(table.piles, lastCard - 1).placed.at(-1)?.face : undefined);
  const start = () => send(CENTRE);
  return (
    <Stage
      class={`ferris ${paused ? 'paused' : ''}`}
      outcome={outcome}
      describe={() => [
        ...standing(),
        play.standing(count.turned, count.cards, count.kings, count.suits),
        ...cabins.map((cabin) => `${cabinLabel(cabin, text.value)}.`),
      ]}
      board={<RideBoard scene={scene} left={left} paused={paused} unmasked={riddle.solved} targets={targets} />}
    >
      <Prompt
        {...words()}
        steady={underWay && !paused}
        card={paused ? undefined : card}
        onPress={round.session.cursor === 0 ? start : undefined}
      >
        <Progress tally={count} />
      </Prompt>
      <Controls
        seat={seat}
        primary={
          underWay
            ? { label: paused ? say.resume : shell.pause, press: togglePause }
            : { label: say.start, press: start }
        }
        aside={
          riddle.open
            ? { label: say.tell, icon: CircleHelp, press: riddle.giveUp }
            : { label: say.setUp, icon: Users, press: () => openDialog(<RideDialog seat={seat} />) }
        }
        step={timed || paused ? false : undefined}
      />
      <DealBar seat={seat} />
    </Stage>
  );
}
