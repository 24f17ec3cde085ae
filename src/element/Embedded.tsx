import type { ReadonlySignal } from '@preact/signals';
import { CircleHelp, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useHost, useKeys } from '../web/platform/host.ts';
import { LANGUAGES } from '../web/platform/language.ts';
import { SOUND_ON } from '../web/platform/sound.ts';
import { SPEED } from '../web/table/speed.ts';
import { Table } from '../web/table/Table.tsx';
import { lazy } from '../web/ui/lazy.tsx';
import { Status } from '../web/ui/Status.tsx';
import { type Attributes, type Manner, mannerOf } from './attributes.ts';
import { type Report, reportPlay } from './events.ts';
import { type Opened, useOpened } from './opening.ts';

function LoadFailure() {
  return <p class="refusal">{useHost().text.value.shell.loadFailed}</p>;
}

const HelpDialog = lazy(() => import('../web/ui/HelpDialog.tsx').then((file) => file.HelpDialog));
const Refusal = lazy(() => import('./Refusal.tsx').then((file) => file.Refusal), LoadFailure);

function Playing({ controller, presentation, auto }: Opened & { readonly auto: boolean | undefined }) {
  const { text, settings, dialog } = useHost();
  const say = text.value.shell;
  const soundOn = settings(SOUND_ON);
  const Speaker = soundOn.value ? Volume2 : VolumeX;
  const toggleSound = () => (soundOn.value = !soundOn.value);
  const showHelp = () => (dialog.value = <HelpDialog Help={presentation.Help} />);
  useKeys({ m: toggleSound, '?': showHelp });
  useLayoutEffect(() => controller.autoplay(auto ? 'all' : 'off'), [controller, auto]);
  return (
    <>
      <Table controller={controller} Game={presentation.Game} />
      <div class="corners">
        <button type="button" class="button quiet icon" aria-label={say.howToPlay} onClick={showHelp}>
          <CircleHelp aria-hidden="true" />
        </button>
        <button
          type="button"
          class="button quiet icon"
          aria-label={say.mute}
          aria-pressed={!soundOn.value}
          onClick={toggleSound}
        >
          <Speaker aria-hidden="true" />
        </button>
      </div>
      {dialog.value}
    </>
  );
}

function readManner(attributes: Attributes): Manner & { readonly error?: unknown } {
  try {
    return mannerOf(attributes, LANGUAGES);
  } catch (error) {
    return { error };
  }
}

interface Props {
  readonly attributes: ReadonlySignal<Attributes>;
  readonly report: Report;
}

/** All that the element shows. The build points the style sheets' `html` and `body` rules at its root. */
export function Embedded({ attributes, report }: Props): JSX.Element {
  const { text, language, settings, media, reducedMotion } = useHost();
  const { opened, error: refused } = useOpened(attributes.value);
  const { theme = 'system', speed, auto, error = refused } = readManner(attributes.value);
  const [[dark, contrast]] = useState(() => [media('(prefers-color-scheme: dark)'), media('(prefers-contrast: more)')]);
  // Somebody who is reading the page around it hears nothing of the game.
  const [attended, setAttended] = useState(false);

  useLayoutEffect(() => opened && reportPlay(opened.controller, report), [opened]);
  useLayoutEffect(() => {
    if (speed) settings(SPEED).value = speed;
  }, [speed]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: as landmarks, two tables in a page would have the same name.
    <section
      role="group"
      class={reducedMotion.value ? 'root still' : 'root'}
      lang={language.tag.value}
      aria-label={opened && text.value.games[opened.presentation.game.id].name}
      data-theme={theme !== 'system' ? theme : contrast?.value ? 'contrast' : dark?.value ? 'dark' : 'light'}
      data-back="navy"
      onFocusIn={() => setAttended(true)}
      onPointerDown={() => setAttended(true)}
      onFocusOut={() => setAttended(false)}
    >
      {error ? <Refusal error={error} /> : opened && <Playing {...opened} auto={auto} />}
      {attended && <Status />}
    </section>
  );
}
