import type { JSX } from 'preact';
import { HOURS } from '../../../engine/table.ts';
import { polar } from '../../../web/board/layout.ts';
import { useHost } from '../../../web/platform/host.ts';
import { SketchArrow, SketchCard, Steps } from '../../../web/table/drawings/Steps.tsx';

const ring = HOURS.map((hour) => <SketchCard key={hour} {...polar(hour, 42)} angle={hour * 30} width={16} />);

export const slidePicture: JSX.Element = (
  <>
    <SketchCard card="3H" x={-26} y={-7} width={44} />
    <SketchCard x={-26} y={10} width={44} />
    <SketchCard card="9C" x={29} y={16} angle={10} width={44} />
    <SketchArrow from={[-2, -40]} to={[32, -23]} />
  </>
);

/** The rules of play, which are the same on the screen and with a real pack. */
export function ClockRules(): JSX.Element {
  const say = useHost().text.value.help.clock;
  const turn = (
    <>
      {ring}
      <SketchCard card="3H" x={-3} width={32} />
      <SketchArrow from={[14, 0]} to={[31, 0]} bow={0} />
    </>
  );
  const courts = (['AS', 'JD', 'QC'] as const).map((card, i) => (
    <g key={card}>
      <SketchCard card={card} x={(i - 1) * 38} y={-12} width={35} />
      <text class="sketch-label" x={(i - 1) * 38} y="36">
        {[1, 11, 12][i]}
      </text>
    </g>
  ));
  const kings = (['KC', 'KD', 'KS', 'KH'] as const).map((card, i) => (
    <SketchCard key={card} card={card} x={(i - 1.5) * 17} y={Math.abs(i - 1.5) * 4} angle={(i - 1.5) * 14} width={48} />
  ));
  return (
    <Steps
      steps={[
        { picture: turn, words: say.turn },
        { picture: slidePicture, words: say.slide },
        { picture: courts, words: say.courts },
        { picture: kings, words: say.kings },
      ]}
    />
  );
}

export function Help(): JSX.Element {
  const say = useHost().text.value.help.clock;
  return (
    <>
      <ClockRules />
      <p>{say.input}</p>
    </>
  );
}
