import type { Deal } from '../../../cards/deal.ts';
import type { Setup } from '../../../engine/round.ts';
import { useHost } from '../../../web/platform/host.ts';
import { oneOf } from '../../../web/platform/settings.ts';
import type { Presentation } from '../../../web/table/presentation.ts';
import { Check } from '../../../web/ui/Choices.tsx';
import { grandfather } from '../index.ts';
import { grandfather as rules } from '../rules.ts';
import { ask } from './ask.ts';
import { GrandfatherGame } from './GrandfatherGame.tsx';
import { Help } from './Help.tsx';
import { ReplayBoard } from './ReplayBoard.tsx';

const WINNABLE_ONLY = oneOf('winnableOnly', [false, true]);

async function drawWinnable(randomDeal: () => Deal): Promise<Setup> {
  for (;;) {
    const deal = randomDeal();
    const answer = await ask({ table: rules.table(rules.start(deal.deck, {})) });
    if (answer?.verdict === 'winnable') return { deal, origin: 'arranged' };
  }
}

function WinnableOnly() {
  const { text, settings } = useHost();
  return <Check label={text.value.grandfather.winnableOnly} chosen={settings(WINNABLE_ONLY)} />;
}

export const presentation: Presentation = {
  game: grandfather,
  Game: GrandfatherGame,
  Help,
  Choices: WinnableOnly,
  Replay: ReplayBoard,
  draw: (settings, randomDeal) =>
    settings(WINNABLE_ONLY).value ? drawWinnable(randomDeal) : { deal: randomDeal(), origin: 'random' },
};
