import { Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { host } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { settings } from '../../../web/page/settings.ts';
import { SOUND_ON } from '../../../web/platform/sound.ts';
import { offers, pickedVoice, speak, voice } from './voice.ts';

function listen() {
  settings(SOUND_ON).value = true;
  host.sound.hour(4);
  speak(text.value.learn.way(4));
}

function pick({ currentTarget }: { currentTarget: HTMLSelectElement }) {
  pickedVoice.value = currentTarget.value;
  listen();
}

export function VoicePicker(): JSX.Element {
  const { learn } = text.value;
  return (
    <section class="stack" aria-labelledby="voice">
      <h2 id="voice">{learn.voice}</h2>
      <div class="row voice-row">
        {offers.value.length > 0 && (
          <select aria-labelledby="voice" value={voice.value?.id ?? ''} onChange={pick}>
            {offers.value.every(({ doubtful }) => doubtful) && <option value="">{learn.silent}</option>}
            {offers.value.map(({ id, voice: { name } }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
        <button type="button" class="button" onClick={listen}>
          <Volume2 aria-hidden="true" />
          {learn.listen}
        </button>
      </div>
      {offers.value.length === 0 && <p>{learn.noVoice}</p>}
      {offers.value.some(({ doubtful }) => doubtful) && <p>{learn.doubtfulVoice}</p>}
      <p class="muted">{learn.silentMode}</p>
    </section>
  );
}
