import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { host } from '../../../web/page/host.ts';
import { language } from '../../../web/page/language.ts';
import { openSetting, type Setting } from '../../../web/page/settings.ts';
import { SOUND_ON } from '../../../web/platform/sound.ts';
import { choose, type Offer, offersOf } from './voices.ts';

/** Milliseconds that a voice is given to begin, and then for each character. Some never report either event. */
const TO_BEGIN = 1200;
const PER_CHARACTER = 160;
/** Chrome may drop an utterance that follows straight on a `cancel`. */
const AFTER_CANCEL = 60;

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = signal<readonly SpeechSynthesisVoice[]>([]);

function listVoices(): void {
  voices.value = synthesis?.getVoices() ?? [];
}

listVoices();
synthesis?.addEventListener?.('voiceschanged', listVoices);

export const pickedVoice: Setting<string> = openSetting<string>('learnVoice', '', (id) => typeof id === 'string');

export const offers: ReadonlySignal<readonly Offer<SpeechSynthesisVoice>[]> = computed(() =>
  offersOf(voices.value, language.value, navigator.languages),
);

export const voice: ReadonlySignal<Offer<SpeechSynthesisVoice> | undefined> = computed(() =>
  choose(offers.value, pickedVoice.value),
);

/** Held here because an utterance that is collected fires no events. */
let current: { readonly utterance: SpeechSynthesisUtterance; finish(): void } | undefined;
/** Whether the voice let its last turn pass in silence. It is not waited for until it speaks again. */
let silent = false;
let cancelledAt = Number.NEGATIVE_INFINITY;

export function stopSpeaking(): void {
  current?.finish();
  if (!synthesis?.speaking && !synthesis?.pending) return;
  synthesis.cancel();
  cancelledAt = performance.now();
}

effect(() => {
  if (!host.settings(SOUND_ON).value) stopSpeaking();
});

/** Says this in place of whatever is being said. It always resolves: at once, if nothing can be heard. */
export function speak(words: string): Promise<void> {
  stopSpeaking();
  if (!voice.value) listVoices();
  const chosen = voice.value;
  // The speaker is there only after a gesture, and while the sound is on.
  if (!chosen || !host.sound.speaker()) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice: chosen.voice, lang: chosen.tag, rate: 0.9 });
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function after(delay: number, act: () => void) {
      clearTimeout(timer);
      timer = setTimeout(act, delay);
    }
    function finish() {
      clearTimeout(timer);
      resolve();
    }
    function begin() {
      after(silent ? 0 : TO_BEGIN, () => {
        silent = true;
        finish();
      });
      synthesis?.speak(utterance);
    }
    utterance.onstart = () => {
      silent = false;
      after(TO_BEGIN + words.length * PER_CHARACTER, finish);
    };
    utterance.onend = finish;
    utterance.onerror = finish;
    current = { utterance, finish };
    if (performance.now() - cancelledAt < AFTER_CANCEL) after(AFTER_CANCEL, begin);
    else begin();
  });
}
