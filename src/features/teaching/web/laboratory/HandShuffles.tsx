import type { JSX } from 'preact';
import { METHODS, PACK_ORDERS } from '../../../../cards/hand-shuffle.ts';
import { text } from '../../../../web/page/language.ts';
import { percent } from '../../../../web/page/numbers.ts';
import { readCount } from '../../counts.ts';
import { Mixing } from '../shuffles/Mixing.tsx';
import { ShuffleChart } from '../shuffles/ShuffleChart.tsx';
import { GAMES_A_BAR, TIMES, useShuffledWins } from '../shuffles/shuffling.ts';
import { Toggles } from '../Toggles.tsx';
import { ask, asked } from './steps.ts';
import { Workings } from './Workings.tsx';

const FIRST = { by: 'riffle', pack: 'ranks', times: 3 } as const;

export function Shuffles(): JSX.Element {
  const { odds } = text.value;
  const say = odds.shuffles;
  const method = METHODS.find((each) => each === asked('by')) ?? FIRST.by;
  const pack = PACK_ORDERS.find((each) => each === asked('pack')) ?? FIRST.pack;
  const counts = TIMES[method];
  const wanted = readCount(asked('times') ?? '');
  const times = counts.findLast((count) => count <= wanted) ?? FIRST.times;
  const shown = { by: method, pack, times };
  const misread = Object.entries(shown).find(([name, value]) => (asked(name) ?? String(value)) !== String(value));
  const { wins, failed } = useShuffledWins({ method, pack });
  const rows = wins.map((won, i) => ({
    shuffles: counts[i] ?? 0,
    games: GAMES_A_BAR,
    wins: won,
    rate: won / GAMES_A_BAR,
  }));
  const row = rows[counts.indexOf(times)];
  const figure = row ? percent(row.rate, 1) : '…';
  return (
    <>
      <div class="lab-run">
        <p>{say.intro}</p>
        <Toggles
          legend={say.method}
          labels={say.methods}
          chosen={method}
          choose={(by) => ask({ ...shown, by, times: FIRST.times })}
        />
        <Toggles
          legend={say.pack}
          labels={say.packs}
          chosen={pack}
          choose={(other) => ask({ ...shown, pack: other })}
        />
        <label class="lab-slider">
          {odds.labels.shuffles}
          <input
            type="range"
            max={counts.length - 1}
            value={counts.indexOf(times)}
            aria-valuetext={`${say.wonAfter(method, times)}: ${figure}`}
            onInput={(event) => ask({ ...shown, times: counts[event.currentTarget.valueAsNumber] ?? 0 })}
          />
        </label>
        {(failed || misread) && (
          <p class="problem" role="alert">
            {misread ? say.notCharted(`${misread[0]}=${asked(misread[0])?.slice(0, 40)}`) : odds.failed}
          </p>
        )}
      </div>
      <div class="lab-finding">
        <p class="lab-figure">{figure}</p>
        <p class="lab-headline">{say.wonAfter(method, times)}</p>
        <p>{say.morals[method]}</p>
      </div>
      <ShuffleChart method={method} wins={wins} times={times} />
      <Mixing method={method} pack={pack} times={times} />
      <Workings name={`${method}-${pack}`} rows={() => rows} formula={say.formula(GAMES_A_BAR)} />
    </>
  );
}
