import { CircleHelp, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { at, rankOf } from '../../../cards/card.ts';
import { CENTRE } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { zoneAt } from '../../board/layout.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { Controls, DealBar } from '../../table/Controls.tsx';
import { useCelebration } from '../../table/celebration.ts';
import { soundMoment } from '../../table/commentary.ts';
import type { Target } from '../../table/drawings/Targets.tsx';
import { hourKeys } from '../../table/hours.ts';
import { useMomentState } from '../../table/moment-state.ts';
import { Progress, Prompt, type Words } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Tabletop } from '../../table/Tabletop.tsx';
import type { RideLayout } from './layout.ts';
import { PACE, RideBoard } from './RideBoard.tsx';
import { RideDialog } from './RideChoices.tsx';
import { useRiddle } from './riddle.ts';
import { cabinReached, cabinsOf, ranOutOfTime } from './ride.ts';
import { HURRY } from './Timer.tsx';
import { cabinLabel, describeRide, momentWords, narrateRide } from './words.ts';

/** The only seconds that a screen reader is told unasked. */
const CALLS = [30, HURRY];

export function Ferris({ controller, view }: GameProps): JSX.Element {
  const { text, announce, sound, dialog } = useHost();
  const { moment, secondsLeft: left } = view;
  const { round, table, outcome, cause } = moment;
  const { ferris: say, shell, play, cards } = text.value;
  const underWay = outcome === 'playing' && round.session.cursor > 0;
  const paused = underWay && view.paused;
  const wanted = outcome !== 'playing' || paused ? undefined : table.inPlay ? rankOf(table.inPlay.face) : CENTRE;
  const cabins = cabinsOf(moment);
  const count = tally(table);
  const [wrongHour, setWrongHour] = useMomentState<number>(moment);
  const riddle = useRiddle(controller, view);
  const standing = () => [...(controller.view.paused ? [shell.paused] : []), ...describeRide(moment, text.value, left)];

  useLayoutEffect(() => {
    if (!left || !underWay || paused) return;
    if (left <= HURRY) sound.bell(24, 0, 0.05, 0.15);
    if (CALLS.includes(left)) announce(...describeRide(moment, text.value, left));
  }, [left]);

  useCelebration(moment);
  useLayoutEffect(() => {
    soundMoment(sound, moment, PACE);
    if (cause === 'move' && (ranOutOfTime(moment) || cabinReached(moment)?.blown)) sound.rustle(130, 0.1, 1.4, 0.7);
    announce(view.paused && shell.paused, ...narrateRide(moment, text.value, left));
  }, [moment]);

  function send(hour: number) {
    if (riddle.open) riddle.answer(hour);
    else if (outcome !== 'playing') announce(cabinLabel(at(cabins, hour - 1), text.value));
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

  useKeys({ ...hourKeys(send), p: underWay ? togglePause : undefined, h: riddle.open ? riddle.giveUp : undefined });

  function words(): Words {
    if (paused) return { title: say.paused, detail: say.pausedDetail };
    const usual = riddle.words ?? momentWords(moment, text.value);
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
    <Tabletop
      class={`ferris ${paused ? 'paused' : ''}`}
      outcome={outcome}
      describe={() => [
        ...standing(),
        play.standing(count.turned, count.cards, count.kings, count.suits),
        ...cabins.map((cabin) => `${cabinLabel(cabin, text.value)}.`),
      ]}
      board={<RideBoard moment={moment} left={left} paused={paused} unmasked={riddle.solved} targets={targets} />}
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
        controller={controller}
        view={view}
        primary={
          underWay
            ? { label: paused ? say.resume : shell.pause, press: togglePause }
            : { label: say.start, press: start }
        }
        aside={
          riddle.open
            ? { label: say.tell, icon: CircleHelp, press: riddle.giveUp }
            : { label: say.setUp, icon: Users, press: () => (dialog.value = <RideDialog controller={controller} />) }
        }
      />
      <DealBar controller={controller} view={view} />
    </Tabletop>
  );
}
