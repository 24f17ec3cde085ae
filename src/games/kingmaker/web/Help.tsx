import type { JSX } from 'preact';
import { useHost } from '../../../web/platform/host.ts';
import { SketchArrow, Steps } from '../../../web/table/drawings/Steps.tsx';
import { Hour } from '../../clock/web/gold/Hour.tsx';
import { LoopMark, Tile } from './Drawings.tsx';

type State = 'gold' | 'crowned' | 'ruledOut';

/** An hour in a picture. Dark hours need the ivory of the dial behind them. */
const hour = (number: number, x: number, y: number, ...states: State[]) => (
  <g transform={`translate(${x} ${y}) scale(.45)`}>
    <circle class="ivory" r="42" />
    <Hour hour={number} at={{ x: 0, y: 0 }} {...Object.fromEntries(states.map((state) => [state, true]))} />
  </g>
);

const tile = (to: number, x: number) => <Tile hour={to} frame={{ x, y: -30, angle: 0, scale: 0.32 }} />;

export function Help(): JSX.Element {
  const say = useHost().text.value.coaching.help;
  const wait = (
    <>
      {tile(3, -18)}
      {tile(8, 18)}
      {hour(5, 0, 22)}
    </>
  );
  const crown = (
    <>
      {hour(3, -30, -24, 'gold', 'crowned')}
      <SketchArrow from={[-8, -30]} to={[28, 2]} />
      {hour(9, 30, 26, 'gold')}
    </>
  );
  const loop = (
    <>
      {hour(4, -36, 0)}
      {hour(11, 36, 0)}
      <SketchArrow from={[-24, -20]} to={[24, -20]} />
      <SketchArrow from={[24, 20]} to={[-24, 20]} />
    </>
  );
  const kept = (
    <>
      <g transform="translate(0 8) scale(1.6)">{hour(7, 0, 0)}</g>
      {[0, 1].map((place) => (
        <g key={place} transform={`translate(${place * 22 - 11} -14) scale(.8)`}>
          <LoopMark place={place} />
        </g>
      ))}
    </>
  );
  return (
    <>
      <Steps
        steps={[
          { picture: wait, words: say.wait },
          { picture: crown, words: say.crown },
          { picture: loop, words: say.loop },
          { picture: kept, words: say.trace },
          { picture: <g transform="scale(1.6)">{hour(7, 0, 0, 'ruledOut')}</g>, words: say.tools },
        ]}
      />
      <p>{say.flawless}</p>
      <p>{say.why}</p>
    </>
  );
}
