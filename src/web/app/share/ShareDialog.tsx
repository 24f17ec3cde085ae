import type { JSX } from 'preact';
import { entryOf } from '../../../session/entry.ts';
import type { Round } from '../../../session/round.ts';
import { dealMessage } from '../../../text/shared.ts';
import { text } from '../../page/language.ts';
import { ShareSheet } from '../../page/ShareSheet.tsx';
import { makeGameLink } from '../../platform/links.ts';
import { CopyEmbed } from './CopyEmbed.tsx';

export function ShareDialog({ round }: { readonly round: Round }): JSX.Element {
  const { game, deal, options } = round.session;
  const entry = entryOf(round);
  const link = makeGameLink(game, deal.name, options);
  return (
    <ShareSheet
      title={text.value.sharing.title}
      link={link}
      write={(tellEnding) => dealMessage(entry, tellEnding, text.value)}
    >
      <CopyEmbed link={link} />
    </ShareSheet>
  );
}
