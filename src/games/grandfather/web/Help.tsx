import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.ts';
import { useHost } from '../../../web/platform/host.ts';
import { SketchArrow, SketchCard, Steps } from '../../../web/table/drawings/Steps.tsx';
import { Need } from './Drawings.tsx';

const column = (cards: readonly Card[], x: number, y: number) =>
  cards.map((card, i) => <SketchCard key={card} card={card} x={x} y={y + i * 15} width={40} />);

export function Help(): JSX.Element {
  const { text } = useHost();
  const say = text.value.grandfather.help;
  const hours = (
    <>
      {(['2S', '3S', '4S', '5S'] as const).map((card, i) => (
        <SketchCard key={card} card={card} x={(i - 1.5) * 21} y={-12} width={44} />
      ))}
      <text class="sketch-label" y="44">
        2 → 5
      </text>
    </>
  );
  const needs = (
    <>
      <SketchCard card="KD" x={26} y={-24} width={42} />
      <g transform="translate(26 20) scale(.5)">
        <Need card="AD" />
      </g>
      <SketchCard card="AD" x={-31} y={22} angle={-8} width={42} />
      <SketchArrow from={[-4, 48]} to={[26, 39]} bow={-8} />
    </>
  );
  const columns = (
    <>
      {column(['9C', '8H', '7S'], -28, -22)}
      <SketchCard card="6D" x={31} y={-18} angle={8} width={40} />
      <SketchArrow from={[28, 17]} to={[-3, 32]} />
    </>
  );
  const empty = (
    <>
      {column(['3C', 'QH'], -29, -24)}
      <rect class="sketch-arrow" x="10" y="-50" width="38" height="54" rx="4" stroke-dasharray="3 6" />
      <SketchArrow from={[-22, 27]} to={[28, 13]} bow={-14} />
    </>
  );
  return (
    <>
      <Steps
        steps={[
          { picture: hours, words: say.hours },
          { picture: needs, words: say.needs },
          { picture: columns, words: say.columns },
          { picture: empty, words: say.empty },
        ]}
      />
      <p>{say.input}</p>
      <p>{say.solver}</p>
    </>
  );
}
