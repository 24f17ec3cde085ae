import type { JSX } from 'preact';
import { useHost } from '../../../web/platform/host.ts';
import { SketchArrow, SketchCard, Steps } from '../../../web/table/drawings/Steps.tsx';
import { slidePicture } from '../../clock/web/Help.tsx';
import { DepthMark } from './DepthMark.tsx';

export function Help(): JSX.Element {
  const { text } = useHost();
  const say = text.value.watch.help;
  const exchange = (
    <>
      {[0, 1].map((depth) => (
        <g key={depth} transform={`translate(31 ${27 - depth * 54})`}>
          <SketchCard width={36} />
          <g transform="scale(.36)">
            <DepthMark depth={depth} of={2} />
          </g>
        </g>
      ))}
      <SketchCard card="KD" x={-31} y={-18} angle={-8} />
      <SketchArrow from={[-28, 17]} to={[7, 36]} bow={-8} />
    </>
  );
  const end = (
    <>
      <SketchCard card="KD" y={-10} width={50} />
      <SketchCard x={-34} y={24} angle={-14} width={30} />
      <SketchCard x={34} y={24} angle={14} width={30} />
    </>
  );
  return (
    <Steps
      steps={[
        { picture: slidePicture, words: say.clock },
        { picture: exchange, words: say.exchange },
        { picture: end, words: say.end },
      ]}
    />
  );
}
