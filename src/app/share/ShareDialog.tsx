import type { JSX } from 'preact';
import type { Round } from '../../engine/round.ts';
import { entryOf } from '../../records/entry.ts';
import { shownResult } from '../../records/results.ts';
import { dealMessage } from '../../records/sharing.ts';
import { usePlayed } from '../../records/web/played.ts';
import { text } from '../../web/page/language.ts';
import { ShareSheet } from '../../web/page/ShareSheet.tsx';
import { makeGameLink } from '../../web/platform/links.ts';
import { CopyEmbed } from './CopyEmbed.tsx';

export function ShareDialog({ round }: { readonly round: Round }): JSX.Element {
  const { game, deal, options } = round.session;
  // After a replay, what is shared is still the first result, or a level's best.
  const own = entryOf(round);
  const entry = shownResult(usePlayed()?.history ?? [], own) ?? own;
  const link = makeGameLink(game.id, deal.name, options);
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
