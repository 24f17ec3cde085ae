import './grandfather.css';
import { Lightbulb, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { columnsOf } from '../../../analysis/solver/columns.ts';
import { PIECES } from '../../../analysis/solver/pieces.ts';
import { parseGrandfatherMove, RESIGN } from '../../../games/grandfather.ts';
import { isHour, pileNumber } from '../../../games/table.ts';
import { describeTable, narrateGrandfatherMove } from '../../../text/grandfather-narration.ts';
import { dealLabel } from '../../../text/narration.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { type Action, Controls, DealBar } from '../../table/Controls.tsx';
import { useCelebration } from '../../table/celebration.ts';
import { withHelp } from '../../table/commentary.ts';
import type { Words } from '../../table/Prompt.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { FINISH_PACE } from '../../table/speed.ts';
import { Tabletop } from '../../table/Tabletop.tsx';
import { useAdviser } from './advice.ts';
import { GrandfatherBoard } from './GrandfatherBoard.tsx';
import { usePickup } from './pickup.ts';
import { useSounds } from './sounds.ts';

/** Letters in a message that needs the heading's line as well as its own. */
const LONG = 60;

export function GrandfatherGame(props: GameProps): JSX.Element {
  const { text, announce } = useHost();
  const { controller, view } = props;
  const { moment } = view;
  const { round, table, before, outcome, cause, finishing, played } = moment;
  const { deal, moves, cursor } = round.session;
  const { grandfather: say, shell, play } = text.value;
  const pickup = usePickup(props);
  const adviser = useAdviser(props);
  const { advice } = adviser;
  const stuck = moment.deadEnd || outcome === 'lost';
  const left = columnsOf(table).flat().length;
  const progress = say.progress(PIECES - left, PIECES);
  const won = outcome === 'won';
  const lostAsDealt = moves[0] === RESIGN;
  const canGoBack = cursor > 0 && !lostAsDealt && (stuck || advice?.canGoBack);

  function ending(): Words | undefined {
    if (won) return { title: say.won, detail: withHelp(say.wonDetail(moves.length), view, text.value) };
    if (stuck && cursor === 0) return { title: say.stuck, detail: say.neverWinnable };
    return stuck ? { title: moment.over ? play.gaveUp : say.stuck, detail: say.stuckDetail(left) } : undefined;
  }

  function words(): Words {
    if (finishing) return { title: progress, detail: say.finishing };
    const { title, detail } = ending() ?? { title: progress, detail: say.aim };
    return { title, detail: pickup.words ?? advice?.words ?? detail };
  }

  function narration(): string {
    if (stuck && (cursor === 0 || lostAsDealt)) return `${dealLabel(deal, text.value)}.`;
    if (cause === 'move') return won || finishing ? say.finishing : narrateGrandfatherMove(before, table, text.value);
    if (cause === 'undo') {
      // Undoing a finish brings back too many cards to name.
      const many = columnsOf(before).flat().length === 0;
      return (
        advice?.words ?? `${play.undone} ${many ? `${progress}.` : narrateGrandfatherMove(before, table, text.value)}`
      );
    }
    return `${dealLabel(deal, text.value)}. ${progress}. ${say.aim} ${say.listen}`;
  }

  useCelebration(moment);
  useSounds(moment);
  useLayoutEffect(() => {
    const end = ending();
    announce(narration(), end && play.headed(end.title, end.detail));
  }, [finishing || moment]);

  /** The solver's answer takes the place of whatever the pickup was doing. */
  const consulting = (question: () => void) => () => {
    pickup.putDown();
    question();
  };
  const [hint, check] = outcome === 'playing' && !finishing ? [adviser.hint, adviser.check].map(consulting) : [];
  const goBack = canGoBack ? consulting(adviser.goBack) : undefined;

  function primary(): Action {
    if (advice?.searching) return { label: say.stop, press: adviser.dismiss };
    if (goBack) return { label: shell.goBack, press: goBack };
    if (!advice?.hint) return { label: say.check, press: check };
    const { card, to } = parseGrandfatherMove(advice.hint);
    return { label: shell.playHint, press: () => pickup.drop(card, to) };
  }

  function aside(): Action {
    if (moment.over) return { label: shell.replay, icon: RotateCcw, press: () => controller.replay() };
    return { label: shell.hint, icon: Lightbulb, harmless: true, press: hint };
  }

  useKeys({ h: hint, c: check, b: goBack, escape: consulting(adviser.dismiss) });

  const { title, detail } = words();
  const main = primary();
  const latest = played.map((move) => parseGrandfatherMove(move).to).findLast(isHour);
  return (
    <Tabletop
      class={`grandfather ${main.label === say.check && !moment.over && !stuck ? 'thinking' : ''}`}
      outcome={outcome}
      describe={() => [`${progress}.`, ...describeTable(table, text.value)]}
      board={
        <GrandfatherBoard
          table={table}
          pickup={pickup}
          hint={advice?.hint}
          latest={latest ? pileNumber(latest) : 12}
          won={won}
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
      <Controls {...props} primary={main} aside={aside()} goBack={goBack} />
      <DealBar {...props} />
    </Tabletop>
  );
}
