import './share.css';
import { useSignal } from '@preact/signals';
import { Copy, Share2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { copy, select } from '../platform/clipboard.ts';
import { Check } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { text } from './language.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function QrCode({ url }: { readonly url: string }) {
  const { size, data } = encode(url, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.value.sharing.code}>
      <path d={squares.join('')} />
    </svg>
  );
}

interface Props {
  readonly title: string;
  /** From the `#` on. */
  readonly link: string;
  /** Telling the ending is offered only where it makes a difference. */
  write(tellEnding: boolean): string;
  /** More ways to share, under the buttons. */
  readonly children?: ComponentChildren;
}

export function ShareSheet({ title, link, write, children }: Props): JSX.Element {
  const say = text.value.sharing;
  const tellEnding = useSignal(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const [sent, setSent] = useState<{ whole: string; copied: boolean }>();
  const url = location.origin + location.pathname + link;
  const message = write(tellEnding.value);
  const whole = `${message}\n${url}`;
  const report = sent?.whole === whole && (sent.copied ? say.copied : say.copyByHand);

  async function copyMessage() {
    const copied = await copy(whole);
    if (!copied) select(box.current);
    setSent({ whole, copied });
  }

  function share() {
    navigator.share({ text: message, url }).catch((error) => (error.name === 'AbortError' ? undefined : copyMessage()));
  }

  const canShare = 'share' in navigator;
  return (
    <Dialog title={title}>
      <div class="share">
        <QrCode url={url} />
        <textarea ref={box} aria-label={say.message} readOnly rows={whole.split('\n').length + 1} value={whole} />
        {write(true) !== write(false) && <Check label={say.tellEnding} chosen={tellEnding} />}
        <div class="row">
          {canShare && (
            <button type="button" class="button primary" onClick={share}>
              <Share2 aria-hidden="true" />
              {say.share}
            </button>
          )}
          <button type="button" class={`button ${canShare ? '' : 'primary'}`} onClick={copyMessage}>
            <Copy aria-hidden="true" />
            {say.copy}
          </button>
        </div>
        {children}
        <p class="muted small" role="alert">
          {report || (LOOPBACK.test(location.hostname) && say.localOnly)}
        </p>
      </div>
    </Dialog>
  );
}
