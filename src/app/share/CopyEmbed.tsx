import { Check, Code } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text } from '../../web/page/language.ts';
import { copy, select } from '../../web/platform/clipboard.ts';
import { embedCode } from './embed-code.ts';

/** Where there is no clipboard, the code is shown selected instead. */
export function CopyEmbed({ link }: { readonly link: string }): JSX.Element {
  const { embed, sharing } = text.value;
  const code = embedCode(location.origin + location.pathname + link);
  const [copied, setCopied] = useState<boolean>();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => select(box.current), [copied]);
  if (copied === false) return <textarea ref={box} aria-label={embed.copyCode} readOnly rows={3} value={code} />;
  return (
    <button type="button" class="button quiet" aria-live="polite" onClick={() => copy(code).then(setCopied)}>
      {copied ? <Check aria-hidden="true" /> : <Code aria-hidden="true" />}
      {embed.copyCode}
      {copied && <span class="spoken">{sharing.copied}</span>}
    </button>
  );
}
