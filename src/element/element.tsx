import '../web/ui/styles/theme.css';
import '../web/ui/styles/base.css';
import '../web/ui/styles/controls.css';
import './embed.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import backPattern from '../web/board/back.svg';
import { HostContext, makeHost } from '../web/platform/host.ts';
import { makeLanguage } from '../web/platform/language.ts';
import { makeSettings, type SettingValues } from '../web/platform/settings.ts';
import { SOUND_ON } from '../web/platform/sound.ts';
import { ATTRIBUTES, type Attributes } from './attributes.ts';
import { Embedded } from './Embedded.tsx';
import type { Report } from './events.ts';
import { addFonts } from './fonts.ts';
import { keepUsedKeys } from './keys.ts';
import { adoptEarlyProperties, defineProperties } from './properties.ts';

const NAME = 'clock-solitaire';
let styleSheet: URL;

class ClockSolitaire extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #attributes = signal<Attributes>({});
  #close: (() => void) | undefined;

  attributeChangedCallback(name: string, _: unknown, value: string | null): void {
    this.#attributes.value = { ...this.#attributes.peek(), [name]: value ?? undefined };
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#close ??= this.#open();
  }

  disconnectedCallback(): void {
    // One that is only being moved keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#close?.();
      this.#close = undefined;
    });
  }

  #open(): () => void {
    const chosen = signal<SettingValues>({ [SOUND_ON.name]: false });
    const settings = makeSettings(chosen, (changes) => (chosen.value = { ...chosen.peek(), ...changes }));
    const language = makeLanguage(() => [
      (this.#attributes.value.lang || this.closest<HTMLElement>('[lang]')?.lang || '').trim().toLowerCase(),
      ...navigator.languages,
    ]);
    const host = makeHost(this.#root, settings, language);
    const life = new AbortController();
    keepUsedKeys(this.#root, life.signal);
    // After the controller has finished its step, since a listener may change an attribute or remove the element.
    const report: Report = (type, detail) =>
      queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));

    const sheet = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: styleSheet });
    const frame = Object.assign(document.createElement('div'), { className: 'frame' });
    // A page's bundler copies the files that a script names, but not those that the style sheet does.
    frame.style.setProperty('--back-pattern', `url("${backPattern}")`);
    const styled = new Promise((loaded) => (sheet.onload = loaded));
    // What the page put inside shows until the table is ready, and stays if it never is.
    const fallback = document.createElement('slot');
    this.#root.append(sheet, frame, fallback);
    Promise.all([styled, language.follow()]).then(() => {
      if (!frame.parentNode) return;
      fallback.remove();
      // The size of text that the reader chose, which the page's own `rem` need not be.
      frame.style.setProperty('--rem', getComputedStyle(frame).fontSize);
      render(
        <HostContext value={host}>
          <Embedded attributes={this.#attributes} report={report} />
        </HostContext>,
        frame,
      );
    });
    return () => {
      render(null, frame);
      host.destroy();
      life.abort();
      this.#root.replaceChildren();
    };
  }
}

export function define(sheet: URL): void {
  // A page with two pasted snippets may load this from two addresses.
  if (customElements.get(NAME)) return;
  styleSheet = sheet;
  addFonts();
  defineProperties(ClockSolitaire.prototype);
  customElements.define(NAME, ClockSolitaire);
}
