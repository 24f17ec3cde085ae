import type { Deal } from '../../../cards/deal.ts';
import { grandfather } from '../../../catalogue/grandfather.ts';
import { grandfather as rules } from '../../../games/grandfather.ts';
import type { Setup } from '../../../session/round.ts';
import { useHost } from '../../platform/host.ts';
import { oneOf } from '../../platform/settings.ts';
import type { Presentation } from '../../table/presentation.ts';
import { Check } from '../../ui/Choices.tsx';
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
  topic: import.meta.glob('../../../text/*/grandfather.ts'),
  Game: GrandfatherGame,
  Help,
  Choices: WinnableOnly,
  Replay: ReplayBoard,
  keys: ({ help: { keys }, shell }) => [
    [['1–8'], keys.column],
    [['Esc'], keys.putDown],
    [['H'], shell.hint],
    [['C'], keys.check],
    [['B'], keys.back],
    [['Z'], keys.undo],
    [['Y'], keys.redo],
  ],
  draw: (settings, randomDeal) =>
    settings(WINNABLE_ONLY).value ? drawWinnable(randomDeal) : { deal: randomDeal(), origin: 'random' },
};
