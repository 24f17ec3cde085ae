import './lesson.css';
import { Pointer, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { rankOf } from '../../../cards/card.ts';
import { CENTRE, pileNumber } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { PILES } from '../../board/piles.ts';
import { host } from '../../page/host.ts';
import { useKeys } from '../../page/keys.ts';
import { text } from '../../page/language.ts';
import { useCelebration } from '../../table/celebration.ts';
import { soundMoment } from '../../table/commentary.ts';
import { CardBack, CardFace } from '../../table/drawings/CardFace.tsx';
import { ClockBoard } from '../../table/drawings/ClockBoard.tsx';
import { hourKeys, hourTargets, pileLabel } from '../../table/hours.ts';
import { useMomentState } from '../../table/moment-state.ts';
import { Prompt } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Tabletop } from '../../table/Tabletop.tsx';
import { useGuard } from '../../ui/guard.ts';
import { helpLevel } from './choices.ts';
import { countOut, cuesFor, introduce, showWay } from './cues.ts';
import { LessonBar } from './LessonBar.tsx';
import { useLastKing } from './last-king.ts';
import { usePerformance } from './performance.ts';
import { Sign, Stars, SwingingBell, Time } from './pictures.tsx';

/** The pile whose slice of the dial a pointer is over. A numeral lies nearer the centre than its own pile. */
function pileUnder(pointer: PointerEvent | undefined): number | undefined {
  const element = pointer && document.elementFromPoint(pointer.clientX, pointer.clientY);
  return Number(element?.getAttribute('data-target')) || undefined;
}

/** The child's screen. */
export function Lesson(props: GameProps): JSX.Element {
  const { controller } = props;
  const [moment, place] = useLastKing(props);
  const { round, table, outcome } = moment;
  const words = text.value;
  const help = helpLevel.value;
  const [cue, perform] = usePerformance(useMemo(() => cuesFor(moment, help, words), [moment, help, words]));
  const [misses = 0, setMisses] = useMomentState<number>(moment);
  const guard = useGuard(outcome === 'playing' ? undefined : 'again');
  const lastRelease = useRef<PointerEvent>(undefined);
  const againButton = useRef<HTMLButtonElement>(null);
  const over = outcome !== 'playing';
  const card = table.inPlay?.face;
  const home = card ? rankOf(card) : CENTRE;

  useCelebration(moment);
  useLayoutEffect(() => soundMoment(host.sound, moment), [moment]);
  useLayoutEffect(() => againButton.current?.focus(), [over]);

  useLayoutEffect(() => {
    const { missed } = controller.round;
    const { cursor } = round.session;
    if (cue.helping && !missed.includes(cursor)) controller.amend({ missed: [...missed, cursor] });
  }, [cue]);

  function hear() {
    perform(card && cue.glow ? [showWay(card, words, words.learn.tell(home))] : introduce(card, help, words));
  }

  function send(hour: number) {
    if (hour === home) return place();
    // No card has been asked for yet, so this is no miss.
    if (!card || cue.time) return hear();
    setMisses(misses + 1);
    // A second miss cuts the counting short, and shows the way at every level, so that nobody is ever stuck.
    perform(misses % 2 ? [showWay(card, words)] : countOut(card, misses ? 'always' : help, words));
  }

  function press(hour: number) {
    if (over) return perform(cuesFor(moment, help, words));
    // The new card lies on the pile just pressed: pressing there is a double tap, or a wish to hear it.
    if (hour === home || !table.inPlay || hour !== pileNumber(table.inPlay.from)) send(hour);
    else if (!cue.time) hear();
  }

  const again = () => void (guard.admits() && controller.newDeal());
  const pressCard = () => (card ? hear() : send(CENTRE));
  useKeys(over ? { ' ': again, n: () => controller.newDeal() } : { ...hourKeys(send), ' ': pressCard });

  const actions = {
    press,
    drop: (nearest: number) => send((card && pileUnder(lastRelease.current)) ?? nearest),
    look: (hour: number) => (hour === cue.glow ? 'lit' : undefined),
  } as const;

  function picture() {
    if (over) return <Stars hours={tally(table).finished} />;
    const side = card ? <CardFace key={card} card={card} counted={cue.counted} /> : <CardBack />;
    return (
      <button type="button" aria-label={card ? words.cards.card(card) : words.shell.turnCard} onClick={pressCard}>
        {cue.time ? <SwingingBell stroke={cue.sign} /> : side}
      </button>
    );
  }

  function besidePicture() {
    if (over)
      return (
        <button
          type="button"
          class="button primary again"
          ref={againButton}
          aria-label={words.learn.again}
          aria-disabled={guard.waiting}
          onClick={again}
        >
          <RotateCw aria-hidden="true" />
        </button>
      );
    if (!card) return <Pointer class="finger" aria-hidden="true" />;
    if (cue.time) return <Sign number={cue.sign ?? cue.time} letter={false} />;
    return <Sign number={cue.sign} letter={cue.sign === home} />;
  }

  return (
    <Tabletop
      class={cue.time ? 'lesson telling-time' : 'lesson'}
      outcome={outcome}
      describe={() => [
        words.play.headed(cue.title, cue.detail ?? ''),
        ...PILES.map((hour) => `${pileLabel(table, hour, words)}.`),
      ]}
      board={
        <div class="lesson-board" onPointerUpCapture={(event) => (lastRelease.current = event)}>
          <ClockBoard
            round
            table={table}
            deal={round.id}
            dealing={moment.cause === 'deal'}
            wanted={cue.hand}
            targets={(layout) => hourTargets(table, layout, words, actions)}
            over={() => cue.time && <Time hour={cue.time} />}
          />
          <LessonBar key={round.id} arranged={round.origin === 'arranged'} />
        </div>
      }
    >
      <Prompt title={cue.title} detail={cue.detail ?? ''} picture={picture()}>
        {besidePicture()}
      </Prompt>
    </Tabletop>
  );
}
