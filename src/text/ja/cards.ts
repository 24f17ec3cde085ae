import type { Messages } from '../messages.ts';
import { cardName, hourName, rankName } from './grammar.ts';

export const cards: Messages['cards'] = { rank: rankName, card: cardName, hour: hourName };
