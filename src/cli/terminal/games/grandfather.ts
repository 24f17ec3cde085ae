import { columnName, columnsOf } from '../../../analysis/solver/columns.ts';
import { neededAt, runMoves } from '../../../analysis/solver/runs.ts';
import { isStuck, solveGrandfather } from '../../../analysis/solver/solve.ts';
import { at, type Card, PACK } from '../../../cards/card.ts';
import { grandfather as descriptor } from '../../../catalogue/grandfather.ts';
import { FOUNDATIONS, parseGrandfatherMove } from '../../../games/grandfather.ts';
import { isHour, pileNumber, type Table } from '../../../games/table.ts';
import { outcomeOf, positionOf, tableOf } from '../../../session/session.ts';
import { messages as en } from '../../../text/en/index.ts';
import { narrateGrandfatherMove } from '../../../text/grandfather-narration.ts';
import { playing } from '../../../text/terminal/playing.ts';
import { drawRim, drawTile, face, PANEL, shortName } from '../dial.ts';
import type { Presentation, Reaction } from '../presentation.ts';

const TO_PLACE = PACK.length - FOUNDATIONS.length;
const COLUMN_KEYS = /^([1-8])[ ,]*([1-8])?$/;
const words = en.grandfather;
const hoursOf = (table: Table) => table.piles.filter((pile) => isHour(pile.name));
const homeOf = (table: Table, card: Card) => hoursOf(table).find(({ name }) => neededAt(table, name) === card)?.name;

/** Moves the longest run under the held card that can go to this column. */
function shiftRun(table: Table, held: Card, column: number): Reaction {
  const to = columnName(column);
  const cards = columnsOf(table).find((stack) => stack.includes(held)) ?? [];
  const moves = cards.map((card) => runMoves(table, card, to)).find((found) => found?.length);
  return moves ? { moves } : { say: words.cannotGo(held, to) };
}

function sendHome(table: Table, card: Card): Reaction {
  const home = homeOf(table, card);
  return home ? { moves: runMoves(table, card, home) ?? [] } : { say: playing.notHomeYet(card) };
}

/** On its own column, a card goes to its hour. */
function putDown(table: Table, card: Card, column: number): Reaction {
  return at(columnsOf(table), column).includes(card) ? sendHome(table, card) : shiftRun(table, card, column);
}

export const grandfather: Presentation = {
  prompt: () => words.aim,
  narrate: (before, after) => narrateGrandfatherMove(tableOf(before), tableOf(after), en),
  ending(session) {
    const table = tableOf(session);
    if (outcomeOf(session) === 'won') return en.play.headed(words.won, words.wonDetail(session.cursor));
    return isStuck(table) ? en.play.headed(words.stuck, words.stuckDetail(columnsOf(table).flat().length)) : undefined;
  },
  describe(session) {
    const table = tableOf(session);
    return [
      ...hoursOf(table).map(({ name }) => words.needs(pileNumber(name), neededAt(table, name))),
      ...columnsOf(table).map((cards, i) => words.column(i + 1, cards.toReversed())),
    ];
  },
  hint(session) {
    const move = descriptor.bestMove(positionOf(session));
    if (!move) {
      const { verdict } = solveGrandfather(tableOf(session));
      return { say: verdict === 'unwinnable' && session.cursor === 0 ? words.neverWinnable : words.verdict[verdict] };
    }
    const { card, to } = parseGrandfatherMove(move);
    return { say: words.hint(card, to), held: card };
  },
  press(key, { session, held }) {
    const table = tableOf(session);
    if (key === 'space' || key === 'enter') return held ? sendHome(table, held) : { say: playing.pickColumn };
    const [, first, second] = COLUMN_KEYS.exec(key) ?? [];
    if (!first) return undefined;
    // Two columns are a whole move, whatever was held before.
    if (held && !second) return putDown(table, held, Number(first) - 1);
    const exposed = at(columnsOf(table), Number(first) - 1).at(-1);
    if (!exposed) return { say: words.column(Number(first), []) };
    return second ? putDown(table, exposed, Number(second) - 1) : { say: playing.holding(exposed), held: exposed };
  },
  keys: ({ held }) => playing.keys.grandfather(held !== undefined),
  typing: playing.typing.grandfather,
  draw(canvas, { session, held }) {
    const table = tableOf(session);
    const columns = columnsOf(table);
    drawRim(canvas);
    for (const { name, placed } of hoursOf(table)) {
      const needed = neededAt(table, name);
      drawTile(canvas, pileNumber(name), {
        inside: [face(at(placed, -1).face as Card)],
        foot: [needed ? { text: `→${shortName(needed)}` } : { text: '●●●●', ink: 'good' }],
        ink: needed ? undefined : 'good',
        marked: held !== undefined && held === needed,
      });
    }
    canvas.write(16, 10, { text: words.progress(TO_PLACE - columns.flat().length, TO_PLACE).padStart(15) });
    for (const [column, cards] of columns.entries()) {
      const x = PANEL + column * 4;
      canvas.write(x + 1, 2, { text: String(column + 1), ink: held && cards.includes(held) ? 'gold' : 'bold' });
      if (cards.length === 0) canvas.write(x, 3, { text: '···', ink: 'faint' });
      for (const [depth, card] of cards.entries()) canvas.write(x, 3 + depth, face(card, 3));
      if (held && cards.includes(held)) canvas.write(x - 1, 2 + cards.length, { text: '▸', ink: 'gold' });
    }
  },
};
