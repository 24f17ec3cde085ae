import './share.css';
import { useSignal } from '@preact/signals';
import { Copy, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { entryOf } from '../../../session/entry.ts';
import type { Round } from '../../../session/round.ts';
import { text } from '../../page/language.ts';
import { copy, select } from '../../platform/clipboard.ts';
import { makeGameLink } from '../../platform/links.ts';
import { Check } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { hasSpoiler, messageFor } from './message.ts';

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

export function ShareDialog({ round }: { readonly round: Round }): JSX.Element {
  const say = text.value.sharing;
  const { game, deal, options } = round.session;
  const entry = entryOf(round);
  const tellEnding = useSignal(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const [sent, setSent] = useState<{ whole: string; copied: boolean }>();
  const url = location.origin + location.pathname + makeGameLink(game, deal.name, options);
  const message = messageFor(entry, tellEnding.value, text.value);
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
    <Dialog title={say.title}>
      <div class="share">
        <QrCode url={url} />
        <textarea ref={box} aria-label={say.message} readOnly rows={4} value={whole} />
        {hasSpoiler(entry) && <Check label={say.tellEnding} chosen={tellEnding} />}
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
        <p class="muted small" role="alert">
          {report || (LOOPBACK.test(location.hostname) && say.localOnly)}
        </p>
      </div>
    </Dialog>
  );
}
