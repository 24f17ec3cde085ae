import type { JSX } from 'preact';
import { entryOf } from '../../../session/entry.ts';
import type { Round } from '../../../session/round.ts';
import { dealMessage } from '../../../text/shared.ts';
import { text } from '../../page/language.ts';
import { ShareSheet } from '../../page/ShareSheet.tsx';
import { makeGameLink } from '../../platform/links.ts';

export function ShareDialog({ round }: { readonly round: Round }): JSX.Element {
  const { game, deal, options } = round.session;
  const entry = entryOf(round);
  return (
    <ShareSheet
      title={text.value.sharing.title}
      link={makeGameLink(game, deal.name, options)}
      write={(tellEnding) => dealMessage(entry, tellEnding, text.value)}
    />
  );
}
