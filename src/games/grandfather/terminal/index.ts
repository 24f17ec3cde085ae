import { at, type Card } from '../../../cards/card.ts';
import { isHour, pileNumber, type Table } from '../../../engine/table.ts';
import { en } from '../../../locales/english.ts';
import type { Context, KeyBinding } from '../../../presenter/scene.ts';
import type { Canvas } from '../../../terminal/canvas.ts';
import { drawRim, drawTile, face, PANEL, shortName } from '../../../terminal/dial.ts';
import type { Presentation } from '../../../terminal/presentation.ts';
import { SPACE } from '../../clock/terminal/index.ts';
import { grandfather as game } from '../index.ts';
import { type GrandfatherSelection, type Pickup, presentGrandfather } from '../presenter.ts';
import { parseGrandfatherMove } from '../rules.ts';
import { columnName, columnsOf } from '../solver/columns.ts';
import { neededAt, runMoves, targetsOf } from '../solver/runs.ts';

const TWO_COLUMNS = /^([1-8])[ ,]*([1-8])$/;

const hoursOf = (table: Table) => table.piles.filter((pile) => isHour(pile.name));

/** The keys, and two typed columns. A card is `held` once it has been picked up, or a hint has named it. */
function inputFor({ view, select, say }: Context<GrandfatherSelection>, pickup: Pickup, held: Card | undefined) {
  const { table } = view.snapshot;
  const columns = columnsOf(table);

  function sendHome(card: Card) {
    const home = targetsOf(table, card).find(isHour);
    if (home) pickup.drop(card, home);
    else say(`No hour needs the ${en.cards.card(card)} yet.`);
  }

  /** On its own column, a card goes to its hour. To any other goes the longest run under it that can. */
  function putOn(card: Card, column: number) {
    const own = columns.find((cards) => cards.includes(card)) ?? [];
    if (own === columns[column]) return sendHome(card);
    const to = columnName(column);
    pickup.drop(own.find((lowest) => runMoves(table, lowest, to)?.length) ?? card, to);
  }

  /** With an empty column there is nothing to do but say so. */
  function withExposed(column: number, use: (card: Card) => void) {
    const card = at(columns, column).at(-1);
    if (card) use(card);
    else say(en.grandfather.column(column + 1, []));
  }

  /** A refused move leaves nothing in the hand. */
  const letGo = (act: () => void) => {
    select({});
    act();
  };
  const columnKeys = { keys: [...'12345678'], shown: ['1–8'] };
  const keys: KeyBinding[] = held
    ? [
        { ...columnKeys, label: 'Move it to a column', press: (key) => letGo(() => putOn(held, Number(key) - 1)) },
        { ...SPACE, label: 'Send it to its hour', press: () => letGo(() => sendHome(held)) },
        { keys: ['escape'], shown: ['Esc'], label: 'Put it back', press: () => letGo(() => say(en.play.putDown)) },
      ]
    : [
        {
          ...columnKeys,
          label: "Pick up a column's last card",
          press: (key) => withExposed(Number(key) - 1, pickup.pickUp),
        },
        { ...SPACE, label: '', press: () => say('Choose a column first, from 1 to 8.') },
      ];

  /** Two columns are a whole move, whatever was held before. */
  function typed(line: string): boolean {
    const [, from, to] = TWO_COLUMNS.exec(line) ?? [];
    if (from) letGo(() => withExposed(Number(from) - 1, (card) => putOn(card, Number(to) - 1)));
    return from !== undefined;
  }

  return { keys, typed };
}

function drawBoard(canvas: Canvas, table: Table, held: Card | undefined, progress: string): void {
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
  canvas.write(16, 10, { text: progress.padStart(15) });
  for (const [column, cards] of columns.entries()) {
    const x = PANEL + column * 4;
    canvas.write(x + 1, 2, { text: String(column + 1), ink: held && cards.includes(held) ? 'gold' : 'bold' });
    if (cards.length === 0) canvas.write(x, 3, { text: '···', ink: 'faint' });
    for (const [depth, card] of cards.entries()) canvas.write(x, 3 + depth, face(card, 3));
    if (held && cards.includes(held)) canvas.write(x - 1, 2 + cards.length, { text: '▸', ink: 'gold' });
  }
}

export const grandfather: Presentation<GrandfatherSelection> = {
  game,
  typing: 'Type two columns: 3 5 moves from 3 to 5, and 3 3 sends the card to its hour.',
  present(context) {
    const scene = presentGrandfather(context);
    const { table, outcome } = context.view.snapshot;
    const held = scene.pickup.held ?? (scene.suggested ? parseGrandfatherMove(scene.suggested).card : undefined);
    return {
      scene,
      ...(outcome === 'playing' ? inputFor(context, scene.pickup, held) : { keys: [] }),
      draw: (canvas) => drawBoard(canvas, table, held, scene.progress),
    };
  },
};
