import { grandfather } from '../../../games/grandfather.ts';
import { text } from '../../page/language.ts';
import { setting } from '../../page/settings.ts';
import { randomDeal } from '../../platform/random.ts';
import type { Presentation } from '../../table/presentation.ts';
import type { Setup } from '../../table/seat.ts';
import { Check } from '../../ui/Choices.tsx';
import { ask } from './ask.ts';
import { GrandfatherGame } from './GrandfatherGame.tsx';
import { Help } from './Help.tsx';

const winnableOnly = setting('winnableOnly', [false, true]);

async function drawWinnable(): Promise<Setup> {
  for (;;) {
    const deal = randomDeal();
    const answer = await ask({ table: grandfather.table(grandfather.start(deal.deck, {})) });
    if (answer?.verdict === 'winnable') return { deal, origin: 'arranged' };
  }
}

export const presentation: Presentation = {
  Game: GrandfatherGame,
  Help,
  Choices: () => <Check label={text.value.grandfather.winnableOnly} chosen={winnableOnly} />,
  draw: () => (winnableOnly.value ? drawWinnable() : { deal: randomDeal(), origin: 'random' }),
};
