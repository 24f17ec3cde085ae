import type { ComponentChildren, JSX } from 'preact';
import { indexOfRank } from '../../../../cards/card.ts';
import { CENTRE, HOURS } from '../../../../engine/table.ts';
import type { RealStep } from '../../../../games/clock/real-cards.ts';
import { ClockRules } from '../../../../games/clock/web/Help.tsx';
import { RealTable } from '../../../../games/clock/web/RealTable.tsx';
import type { GameId } from '../../../../games/names.ts';
import type { Messages } from '../../../../locales/messages.ts';
import { CROWN } from '../../../../web/board/dial.ts';
import { useHost } from '../../../../web/platform/host.ts';
import { guidePath } from '../../addresses.ts';

interface SectionProps {
  readonly id: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

function Section({ id, title, children }: SectionProps): JSX.Element {
  return (
    <section id={id} class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function StepWords({ step }: { readonly step: RealStep }): JSX.Element {
  const { title, words } = useHost().text.value.help.real.steps[step];
  return (
    <div class="guide-step">
      <h3>{title}</h3>
      <p>{words}</p>
    </div>
  );
}

function Markers(): JSX.Element {
  const { cards } = useHost().text.value;
  return (
    <ul class="markers">
      {[...HOURS, CENTRE].map((hour) => (
        <li key={hour}>
          {hour === CENTRE ? (
            <svg viewBox="-14 -12 28 26" aria-hidden="true">
              <path d={CROWN} />
            </svg>
          ) : (
            <b>{hour}</b>
          )}
          {cards.rank(hour)}
          {indexOfRank(hour) !== String(hour) && ` (${indexOfRank(hour)})`}
        </li>
      ))}
    </ul>
  );
}

/** Everything about Clock with a real pack. The steps and their pictures are those of `#/real` and How to play. */
export function ClockGuide({ say, top }: { readonly say: Messages['guide']; readonly top: string }): JSX.Element {
  const { text, language } = useHost();
  const { games } = text.value;
  const { clock } = say;
  const rulesOf = (game: GameId) => (
    <a href={top + guidePath(game, language.tag.value)}>{say.title(games[game].name)}</a>
  );
  return (
    <>
      <div class="guide-rules stack">
        <Section id="need" title={clock.need}>
          <p>{clock.needs}</p>
        </Section>
        <Section id="deal" title={clock.deal}>
          <div class="guide-pair">
            <div class="stack">
              <StepWords step="shuffle" />
              <StepWords step="firstRound" />
              <StepWords step="otherRounds" />
            </div>
            <RealTable step="otherRounds" />
          </div>
        </Section>
        <Section id="play" title={clock.play}>
          <ClockRules />
          <p>{clock.samePile}</p>
        </Section>
        <Section id="end" title={clock.end}>
          <div class="guide-pair">
            {(['lost', 'won'] as const).map((step) => (
              <div key={step} class="stack">
                <StepWords step={step} />
                <RealTable step={step} />
              </div>
            ))}
          </div>
          <p>{clock.onlyFourth}</p>
        </Section>
        <Section id="odds" title={clock.odds}>
          <p>{clock.oddsAre}</p>
          <p>{clock.oddsWhy}</p>
        </Section>
        <Section id="tips" title={clock.tidy}>
          <ul class="guide-tips">
            {clock.tips.map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ul>
        </Section>
        <Section id="child" title={clock.child}>
          <p>{clock.withChild}</p>
          <a href={`${top}#/learn`}>{clock.childOnScreen}</a>
        </Section>
        <Section id="peeking" title={clock.peek}>
          <p>{clock.peeking}</p>
          {rulesOf('peek')}
        </Section>
        <Section id="history" title={clock.history}>
          <p>{clock.historyIs}</p>
        </Section>
        <Section id="namesake" title={clock.grandfather}>
          <p>{clock.grandfatherDiffers}</p>
          {rulesOf('grandfather')}
        </Section>
      </div>
      <Section id="markers" title={clock.markers}>
        <p>{clock.markersHow}</p>
        <Markers />
      </Section>
    </>
  );
}
