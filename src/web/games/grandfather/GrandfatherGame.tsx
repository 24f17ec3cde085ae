import './grandfather.css';
import { CircleHelp, History, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { columnsOf } from '../../../analysis/solver/columns.ts';
import { PIECES } from '../../../analysis/solver/pieces.ts';
import { targetsOf } from '../../../analysis/solver/runs.ts';
import { isStuck } from '../../../analysis/solver/solve.ts';
import { stopsOf } from '../../../analysis/solver/steps.ts';
import { parseGrandfatherMove, RESIGN } from '../../../games/grandfather.ts';
import { isHour, pileNumber, type Table } from '../../../games/table.ts';
import { movesPlayed } from '../../../session/session.ts';
import { narrateGrandfatherMove } from '../../../text/grandfather-narration.ts';
import { dealLabel } from '../../../text/narration.ts';
import { announce } from '../../page/announcer.ts';
import { useKeys } from '../../page/keys.ts';
import { text } from '../../page/language.ts';
import { type Action, Controls, DealBar } from '../../table/Controls.tsx';
import { useCelebration } from '../../table/celebration.ts';
import type { Words } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Stage } from '../../table/Stage.tsx';
import { useAdviser } from './advice.ts';
import { FINISH_PACE, useFinish } from './finish.ts';
import { GrandfatherBoard } from './GrandfatherBoard.tsx';
import { useHand } from './hand.ts';
import { useSounds } from './sounds.ts';
import { pileLabel } from './targets.ts';

/** Letters in a message that needs the heading's line as well as its own. */
const LONG = 60;

/** The columns, the hours, and then every move of an exposed card. */
function describe(table: Table): string[] {
  const piles = table.piles.toSorted((a, b) => Number(isHour(a.name)) - Number(isHour(b.name)));
  const moves = columnsOf(table).flatMap((cards) => {
    const card = cards.at(-1);
    const targets = card ? targetsOf(table, card) : [];
    return card && targets.length > 0 ? text.value.grandfather.canGo(card, targets) : [];
  });
  return [...piles.map(({ name }) => pileLabel(table, name, text.value)), ...moves];
}

export function GrandfatherGame({ seat }: GameProps): JSX.Element {
  const scene = seat.scene.value;
  const { round, before, outcome, cause } = scene;
  const { deal, moves, cursor } = round.session;
  const { grandfather: say, shell, play } = text.value;
  const finishing = useFinish(scene);
  const table = finishing ?? scene.table;
  const hand = useHand(seat);
  const adviser = useAdviser(seat);
  const { advice } = adviser;
  // A deal can be stuck before any move, and so before anything has ended it.
  const stuck = useMemo(() => outcome === 'lost' || isStuck(scene.table), [scene]);
  const left = columnsOf(table).flat().length;
  const progress = say.progress(PIECES - left, PIECES);
  const won = outcome === 'won';
  const lostAsDealt = moves[0] === RESIGN;
  const canGoBack = cursor > 0 && !lostAsDealt && (stuck || advice?.canGoBack);

  function ending(): Words | undefined {
    if (won) return { title: say.won, detail: say.wonDetail(moves.length) };
    return stuck ? { title: say.stuck, detail: say.stuckDetail(left) } : undefined;
  }

  function words(): Words {
    if (finishing) return { title: progress, detail: say.finishing };
    const { title, detail } = ending() ?? { title: progress, detail: say.aim };
    return { title, detail: hand.words ?? advice?.words ?? detail };
  }

  function narration(): string {
    if (stuck && (cursor === 0 || lostAsDealt)) return `${dealLabel(deal, text.value)}.`;
    if (cause === 'move') return won ? say.finishing : narrateGrandfatherMove(before, table, text.value);
    if (cause === 'undo') {
      // Undoing a finish brings back too many cards to name.
      const many = columnsOf(before).flat().length === 0;
      return (
        advice?.words ?? `${play.undone} ${many ? `${progress}.` : narrateGrandfatherMove(before, table, text.value)}`
      );
    }
    return `${dealLabel(deal, text.value)}. ${progress}. ${say.aim} ${say.listen}`;
  }

  useCelebration({ outcome: finishing ? 'playing' : outcome, cause });
  useSounds(scene, table, stuck);
  useLayoutEffect(() => {
    const end = ending();
    announce(narration(), end && play.headed(end.title, end.detail));
  }, [scene]);

  // No move of the player's will come to end such a deal, and it is a loss all the same.
  useLayoutEffect(() => {
    if (stuck && cursor === 0) seat.play(RESIGN);
  }, [scene]);

  function step(direction: -1 | 1) {
    const { session } = seat.round;
    const stops = stopsOf(session.deal.deck, session.moves);
    const stop = direction < 0 ? stops.findLast((at) => at < session.cursor) : stops.find((at) => at > session.cursor);
    if (stop !== undefined) seat.step(stop - session.cursor);
  }

  /** The solver's answer takes the place of whatever the hand was doing. */
  const consulting = (question: () => void) => () => {
    hand.putDown();
    question();
  };
  const [hint, check] = outcome === 'playing' ? [adviser.hint, adviser.check].map(consulting) : [];
  const goBack = canGoBack ? consulting(adviser.goBack) : undefined;

  function primary(): Action {
    if (advice?.searching) return { label: say.stop, press: adviser.dismiss };
    if (stuck) return { label: shell.dealAgain, press: () => seat.newDeal() };
    if (!advice?.hint) return { label: shell.hint, press: hint };
    const { card, to } = parseGrandfatherMove(advice.hint);
    return { label: shell.playHint, press: () => hand.drop(card, to) };
  }

  function aside(): Action {
    if (won) return { label: shell.replay, icon: RotateCcw, press: () => seat.replay() };
    return goBack
      ? { label: say.goBack, icon: History, press: goBack }
      : { label: say.check, icon: CircleHelp, press: check };
  }

  useKeys({ h: hint, c: check, b: goBack, escape: consulting(adviser.dismiss) });

  const { title, detail } = words();
  const shownMoves = finishing ? moves.slice(0, moves.length - left) : movesPlayed(round.session);
  const latest = shownMoves.map((move) => parseGrandfatherMove(move).to).findLast(isHour);
  return (
    <Stage
      class="grandfather"
      outcome={outcome}
      describe={() => [`${progress}.`, ...describe(table)]}
      board={
        <GrandfatherBoard
          table={table}
          hand={hand}
          hint={advice?.hint}
          latest={latest ? pileNumber(latest) : 12}
          won={won && !finishing}
          deal={round.id}
          dealing={cause === 'deal'}
          pace={finishing ? FINISH_PACE : 1}
        />
      }
    >
      <div class="standing">
        <h2 class={detail.length > LONG && !ending() ? 'spoken' : undefined}>{title}</h2>
        <p class="muted">{detail}</p>
      </div>
      <Controls seat={seat} primary={primary()} aside={aside()} step={!lostAsDealt && step} />
      <DealBar seat={seat} />
    </Stage>
  );
}
