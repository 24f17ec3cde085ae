import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { label, place, rankName } from './grammar.ts';

export const cards: Messages['cards'] = { rank: (rank) => capital(rankName(rank)), card: label, hour: place };
