import type { JSX } from 'preact';
import { clockWin, gamesUntilSure, winWithin } from '../../../../odds/laws.ts';
import { experimentOf } from '../../../../simulation/experiment.ts';
import { text } from '../../../../web/page/language.ts';
import { number, percent } from '../../../../web/page/numbers.ts';
import { roundSteps } from '../../../../web/ui/axis.ts';
import { Bars, Chart, shareTicks } from '../../../../web/ui/Chart.tsx';
import { readCount } from '../../counts.ts';
import { attempt } from '../attempt.ts';
import { ask, asked } from './steps.ts';
import { Workings } from './Workings.tsx';

const MOST = 80;
const ROWS = Array.from({ length: MOST }, (_, i) => ({ games: i + 1, within: winWithin(i + 1, clockWin()).valueOf() }));
const sureBy = (sureness: number) => gamesUntilSure(sureness, clockWin());
const [HALF, NINE_IN_TEN, NEARLY_ALL] = [sureBy(0.5), sureBy(0.9), sureBy(0.99)];

export function Waiting(): JSX.Element {
  const { odds } = text.value;
  const { value, problem } = attempt(() => experimentOf({ games: readCount(asked('games') ?? '13') }, MOST));
  const games = value?.games ?? 13;
  const chance = percent(winWithin(games, clockWin()).valueOf(), 1);
  return (
    <>
      <div class="lab-run">
        <label class="lab-slider">
          {odds.labels.games}
          <input
            type="range"
            min={1}
            max={MOST}
            value={games}
            aria-valuetext={`${odds.within(games)}: ${chance}`}
            onInput={(event) => ask({ games: event.currentTarget.value })}
          />
        </label>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      <div class="lab-finding">
        <p class="lab-figure">{chance}</p>
        <p class="lab-headline">{odds.within(games)}</p>
        <p>{odds.waits(HALF, NINE_IN_TEN, NEARLY_ALL)}</p>
        <p class="muted">{odds.neverDue}</p>
      </div>
      <Chart
        title={odds.labels.within}
        axis={odds.labels.games}
        across={[1, ...roundSteps(1, MOST)].map((mark) => ({ at: (mark - 0.5) / MOST, label: number(mark) }))}
        up={shareTicks(1)}
      >
        <Bars
          bars={ROWS.map(({ games: bar, within }) => ({
            height: within,
            mark: bar === games ? 'won' : bar < games ? 'plain' : 'faint',
          }))}
        />
      </Chart>
      <Workings name="wait" rows={() => ROWS} formula={odds.waitFormula} />
    </>
  );
}
