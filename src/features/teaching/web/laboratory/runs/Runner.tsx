import './runs.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { experimentOf } from '../../../../../simulation/experiment.ts';
import { link } from '../../../../../web/page/address.ts';
import { host } from '../../../../../web/page/host.ts';
import { text } from '../../../../../web/page/language.ts';
import { number } from '../../../../../web/page/numbers.ts';
import { randomDeal } from '../../../../../web/platform/random.ts';
import { readCount } from '../../../counts.ts';
import { attempt } from '../../attempt.ts';
import { Fields } from '../Fields.tsx';
import { ask, asked } from '../steps.ts';
import { hasResult, startTrial, stopTrial, type Trial, trial } from './trial.ts';

const SIZES = [10, 100, 1000, 1e5, 1e7, 1e9];

interface Props {
  readonly needsLengths: boolean;
  /** The finding, in a sentence or two for a screen reader. */
  finding(trial: Trial): readonly string[];
  children(trial: Trial): ComponentChildren;
}

function Progress({ experiment, status, totals, secondsLeft }: Trial): JSX.Element {
  const { odds } = text.value;
  const { games, from } = experiment;
  const words = {
    running: secondsLeft === undefined ? odds.starting : odds.progress(totals.games, secondsLeft),
    finished: odds.deals(from, from + (games - 1)),
    stopped: odds.stopped,
    failed: odds.failed,
  }[status];
  return (
    <div class="lab-progress" data-status={status}>
      <p class={status === 'failed' ? 'problem' : 'muted'}>{words}</p>
      {status === 'running' && <progress max={games} value={totals.games} aria-label={odds.labels.games} />}
      {/* It stays on the page, so that it does not take the keyboard's place away with it. */}
      <button type="button" class="button" aria-disabled={status !== 'running'} onClick={stopTrial}>
        {odds.stop}
      </button>
    </div>
  );
}

/** Plays the games that the address names, and offers others. */
export function Runner({ needsLengths, finding, children }: Props): JSX.Element {
  const { odds } = text.value;
  const typed = { games: asked('games') ?? '100', from: asked('from') ?? '1' };
  const games = readCount(typed.games);
  const winsOnly = !needsLengths;
  const { value: wanted, problem } = attempt(() => experimentOf({ games, from: readCount(typed.from), winsOnly }));
  useLayoutEffect(() => (wanted ? startTrial(wanted) : stopTrial()), [link.value]);

  const shown = wanted && trial.value;
  useLayoutEffect(() => {
    // A new run may have taken its place since it was drawn.
    if (!shown || shown !== trial.peek()) return;
    if (shown.status === 'running') return shown.totals.games ? undefined : host.announce(odds.starting);
    if (shown.status === 'failed') return host.announce(odds.failed);
    if (shown.totals.games === 0) return;
    host.announce(...finding(shown));
    // The link is to the games that were played.
    if (shown.status === 'stopped')
      ask({ games: shown.totals.games, from: shown.experiment.from }, hasResult(shown.experiment));
  }, [shown]);

  return (
    <>
      <div class="lab-run">
        <fieldset class="choices lab-sizes">
          <legend>{odds.playGames}</legend>
          {SIZES.map((size) => (
            <button
              key={size}
              type="button"
              class={`button ${size === games ? 'primary' : ''}`}
              onClick={() => ask({ games: size, from: randomDeal().name })}
            >
              {number(size)}
            </button>
          ))}
        </fieldset>
        {shown && <Progress {...shown} />}
      </div>
      {shown && children(shown)}
      <details class="lab-choose" ref={(details) => void (problem && details?.setAttribute('open', ''))}>
        <summary>{odds.chooseDeals}</summary>
        <Fields values={typed} action={odds.run} problem={problem} />
      </details>
    </>
  );
}
