import './welcome.css';
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Round } from '../../../session/round.ts';
import { SUIT_PATHS } from '../../board/suits.ts';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';
import { saves } from '../../page/saves.ts';
import { SketchArrow, SketchCard, Steps } from '../../table/drawings/Steps.tsx';
import { Check, Choices } from '../../ui/Choices.tsx';
import { comesOut, firstSuits, HELP_LEVELS, helpLevel, SUIT_COUNTS, suitCount } from './choices.ts';
import { speak, voice } from './voice.ts';

const fourToFour = (
  <>
    <SketchCard card="4H" x={-24} y={-10} angle={-8} width={50} />
    <SketchArrow from={[8, -32]} to={[33, 0]} />
    <circle class="sketch-arrow" cx="31" cy="29" r="21" />
    <text class="sketch-label" transform="translate(31 38.5) scale(1.7)">
      4
    </text>
  </>
);

function suitsLabel(count: number) {
  return (
    <>
      {count}
      <svg class="suits" viewBox={`-55 -55 ${count * 110} 110`} aria-hidden="true">
        {firstSuits(count).map((suit, place) => (
          <path key={suit} d={SUIT_PATHS[suit]} transform={`translate(${place * 110})`} />
        ))}
      </svg>
    </>
  );
}

/** The parent's screen. */
export function Welcome({ open }: { open(deal?: string): void }): JSX.Element {
  const { learn: say, shell } = text.value;
  const [left, setLeft] = useState<Round>();
  useLayoutEffect(
    () => void saves.rounds('learn', 'clock').then((rounds) => setLeft(rounds.find(({ decided }) => !decided)?.round)),
    [],
  );

  function start(deal?: string) {
    // iOS lets a page speak only if its first utterance comes during a press.
    speak('');
    open(deal);
  }

  return (
    <Page title={shell.learn} class="welcome">
      <Steps steps={[{ picture: fourToFour, words: say.about }]} />
      <button type="button" class="button primary learn-start" onClick={() => start()}>
        <Play aria-hidden="true" />
        {say.start}
      </button>
      <Choices legend={say.help} choices={HELP_LEVELS} chosen={helpLevel} label={(level) => say.helps[level]} />
      <Choices legend={say.suits} choices={SUIT_COUNTS} chosen={suitCount} label={suitsLabel} />
      <div>
        <Check label={say.comesOut} chosen={comesOut} />
        <a class="learn-link" href="#/statistics/learn">
          {say.practice}
        </a>
      </div>
      {left && left.session.cursor > 0 && (
        <button type="button" class="button" onClick={() => start(left.session.deal.name)}>
          {say.resume}
        </button>
      )}
      {!voice.value && <p class="muted">{say.noVoice}</p>}
    </Page>
  );
}
