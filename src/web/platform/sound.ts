// Every sound is synthesised, so there is nothing to download.
import { oneOf, type Preference } from './settings.ts';

export const SOUND_ON: Preference<boolean> = oneOf('sound', [true, false]);

/** Semitones above middle C for the hours: a pentatonic scale, in which any order of cards makes a tune. */
const HOUR_NOTES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26];
/** Partials of a struck bell, as multiples of its pitch, with their strengths. */
const BELL = [
  [1, 1],
  [2, 0.4],
  [2.76, 0.18],
  [5.4, 0.05],
] as const;

/** Starts a source after `delay` seconds and lets it die away. */
function ring(
  out: GainNode,
  source: AudioScheduledSourceNode,
  last: AudioNode,
  level: number,
  delay: number,
  length: number,
) {
  const start = out.context.currentTime + delay;
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  last.connect(envelope).connect(out);
  source.start(start);
  source.stop(start + length);
  return envelope;
}

export class Sound {
  readonly #wanted: () => boolean;
  #context: AudioContext | undefined;
  #output: GainNode | undefined;
  #hiss: AudioBuffer | undefined;
  #touched = false;

  constructor(wanted: () => boolean) {
    this.#wanted = wanted;
  }

  /** Nothing sounds until the player has touched `root`. Gives the way to stop. */
  listen(root: EventTarget): () => void {
    const stopper = new AbortController();
    const wake = () => {
      this.#touched = true;
      // Safari starts audio only inside a gesture. Elsewhere that slow step waits for the first sound, after the frame.
      if (navigator.vendor.startsWith('Apple')) this.speaker();
    };
    for (const gesture of ['pointerup', 'click', 'keydown'])
      root.addEventListener(gesture, wake, { capture: true, signal: stopper.signal });
    return () => {
      stopper.abort();
      this.#context?.close();
    };
  }

  /** Where to play, or nothing when muted. */
  speaker(): GainNode | undefined {
    if (!this.#touched || !this.#wanted() || !globalThis.AudioContext) return undefined;
    // Ambient sound mixes with the player's own music on iOS, where the default may stop it.
    if (!this.#context && 'audioSession' in navigator) (navigator.audioSession as { type: string }).type = 'ambient';
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
    if (!this.#output) {
      this.#output = new GainNode(this.#context, { gain: 0.5 });
      this.#output.connect(this.#context.destination);
    }
    return this.#output;
  }

  /** Cuts off whatever is sounding or due to sound. */
  hush(): void {
    this.#output?.disconnect();
    this.#output = undefined;
  }

  bell(semitones: number, delay = 0, level = 0.14, length = 1.1): void {
    const out = this.speaker();
    if (!out) return;
    const partials = BELL.map(([multiple, strength]) => {
      const tone = new OscillatorNode(out.context, { frequency: 261.63 * 2 ** (semitones / 12) * multiple });
      return { tone, envelope: ring(out, tone, tone, level * strength, delay, length / Math.sqrt(multiple)) };
    });
    // The lowest rings longest, and one event for all four wakes the page less.
    partials[0]?.tone.addEventListener('ended', () => {
      for (const { envelope } of partials) envelope.disconnect();
    });
  }

  /** A burst of noise around a pitch in hertz: high for a card, low for a thud. */
  rustle(frequency = 2600, delay = 0, level = 0.22, length = 0.1): void {
    const out = this.speaker();
    if (!out) return;
    if (!this.#hiss) {
      this.#hiss = new AudioBuffer({ length: 16_384, sampleRate: out.context.sampleRate });
      this.#hiss.copyToChannel(
        Float32Array.from({ length: this.#hiss.length }, () => Math.random() * 2 - 1),
        0,
      );
    }
    const source = new AudioBufferSourceNode(out.context, { buffer: this.#hiss, loop: true });
    const filter = new BiquadFilterNode(out.context, { type: 'bandpass', frequency, Q: 0.8 });
    const envelope = ring(out, source, source.connect(filter), level, delay, length);
    source.onended = () => envelope.disconnect();
  }

  hour(hour: number, delay = 0, level = 0.11): void {
    this.bell(HOUR_NOTES[hour - 1] ?? 0, delay, level);
  }

  /** Each King sounds deeper than the last. */
  king(kings: number, delay = 0): void {
    this.bell([-5, -8, -10, -12][kings - 1] ?? -12, delay, 0.26, 2.4);
  }

  /** Two pipes, a falling major third apart. */
  cuckoo(delay = 0): void {
    const out = this.speaker();
    if (!out) return;
    for (const [i, frequency] of [667, 530].entries()) {
      const pipe = new OscillatorNode(out.context, { frequency, type: 'triangle' });
      const envelope = ring(out, pipe, pipe, 0.45, delay + i * 0.24, 0.55);
      pipe.onended = () => envelope.disconnect();
    }
  }

  /** The last two changes of the Westminster quarters, then the hour bell. */
  win(delay = 0): void {
    for (const [i, note] of [12, 16, 14, 7, 7, 14, 16, 12].entries())
      this.bell(note, delay + i * 0.3 + (i > 3 ? 0.3 : 0), 0.17, 1.8);
    this.bell(0, delay + 3.1, 0.26, 3.5);
  }
}
