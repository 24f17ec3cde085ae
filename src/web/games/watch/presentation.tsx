import { text } from '../../platform/language.ts';
import type { Presentation } from '../../play/presentation.ts';
import { SketchArrow, SketchCard, Steps } from '../../shell/Steps.tsx';
import { slidePicture } from '../clock/Help.tsx';
import { Watch } from './Watch.tsx';

function Help() {
  const say = text.value.watch.help;
  const exchange = (
    <>
      {[-1, 0, 1].map((side) => (
        <SketchCard key={side} x={26 + side * 11} y={16} angle={side * 16} width={32} />
      ))}
      <SketchCard card="KD" x={-32} y={-8} angle={-8} />
      <SketchArrow from={[-10, -38]} to={[26, -13]} />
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

export const presentation: Presentation = { Game: Watch, Help };
