import './ferris.css';
import type { JSX } from 'preact';
import { useHost } from '../../../web/platform/host.ts';
import { SketchArrow, SketchCard, Steps } from '../../../web/table/drawings/Steps.tsx';
import { Burst, Gondola } from './Gondola.tsx';
import { Parachutist, Rider } from './Rider.tsx';
import { CountdownFace } from './Timer.tsx';

const send = (
  <>
    <SketchCard card="7H" x={-34} y={16} angle={-8} />
    <SketchArrow from={[-36, -19]} to={[-2, -38]} />
    <g transform="translate(25 4) scale(.52)">
      <Gondola hour={7} placed={0} occupied={false} blown={false} />
    </g>
  </>
);

const fuse = (
  <>
    <g transform="translate(-26 10) scale(.52)">
      <Gondola hour={3} placed={3} occupied blown={false} />
    </g>
    <g transform="translate(31 34) scale(.27)">
      <Burst />
    </g>
    <g transform="translate(31 -12) scale(.48)">
      <Parachutist hour={3} />
    </g>
  </>
);

const kings = (
  <>
    {(['KC', 'KD', 'KS', 'KH'] as const).map((card, i) => (
      <SketchCard key={card} card={card} x={(i - 1.5) * 22} y={-26} angle={(i - 1.5) * 8} width={34} />
    ))}
    {[1, 3].map((hour) => (
      <g key={hour} transform={`translate(${(hour - 2) * 26} 30) scale(.78)`}>
        <Rider hour={hour} mood="glad" />
      </g>
    ))}
  </>
);

const time = (
  <g transform="scale(.8)">
    <CountdownFace seconds={90} left={60} />
  </g>
);

export function Help(): JSX.Element {
  const { text } = useHost();
  const say = text.value.ferris.help;
  return (
    <div class="stack ferris-help">
      <Steps
        steps={[
          { picture: send, words: say.send },
          { picture: fuse, words: say.fuse },
          { picture: kings, words: say.kings },
          { picture: time, words: say.time },
        ]}
      />
      <p class="muted">{say.credit}</p>
    </div>
  );
}
