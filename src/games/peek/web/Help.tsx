import type { JSX } from 'preact';
import { HOURS } from '../../../engine/table.ts';
import { polar } from '../../../web/board/layout.ts';
import { useHost } from '../../../web/platform/host.ts';
import { SketchArrow, SketchCard, Steps } from '../../../web/table/drawings/Steps.tsx';

const hour = (number: number, x: number) => (
  <text class="sketch-label" x={x} y="-40">
    {number}
  </text>
);

export function Help(): JSX.Element {
  const { text } = useHost();
  const say = text.value.peek.help;
  const look = (
    <>
      <SketchCard card="8D" x={-24} y={-12} width={44} />
      <SketchCard x={-24} y={22} width={36} />
      <SketchCard card="3C" x={26} y={-12} width={44} />
      <SketchCard card="KH" x={26} y={22} width={36} />
    </>
  );
  const loop = (
    <>
      {hour(3, -35)}
      {hour(8, 35)}
      <SketchCard card="8D" x={-35} y={-4} />
      <SketchCard card="3C" x={35} y={-4} />
      <SketchArrow from={[-12, -16]} to={[12, -16]} bow={5} />
      <SketchArrow from={[12, 8]} to={[-12, 8]} bow={5} />
    </>
  );
  const exchange = (
    <>
      <SketchCard card="KH" x={-30} y={12} angle={-8} />
      <SketchCard card="3C" x={30} y={-12} angle={8} />
      <SketchArrow from={[-32, -22]} to={[7, -40]} />
      <SketchArrow from={[32, 22]} to={[-7, 40]} />
    </>
  );
  const start = (
    <>
      {HOURS.filter((number) => number % 2).map((number) => {
        const [from, to] = [polar(number, 54), polar(number, 33)];
        return <SketchArrow key={number} from={[from.x, from.y]} to={[to.x, to.y]} bow={0} />;
      })}
      <SketchCard card="KH" width={34} />
    </>
  );
  return (
    <>
      <Steps
        steps={[
          { picture: look, words: say.look },
          { picture: loop, words: say.loop },
          { picture: exchange, words: say.exchange },
          { picture: start, words: say.start },
        ]}
      />
      <p>{say.par}</p>
    </>
  );
}
