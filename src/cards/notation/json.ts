// Finds the cards in a JSON value: what `deal` prints, and the usual shapes of other programs.
import { RANKS } from '../card.ts';
import { DeckError } from '../deck-problem.ts';
import { DECK_SIZE, isKnown } from './codes.ts';
import { disagree, mayReorder, measure, meritOf } from './columns.ts';
import { LONGEST_LINE } from './cutter.ts';
import { placeOf } from './order.ts';
import type { DeckReader } from './reader.ts';
import { codesIn } from './words.ts';

const MOST_FIELDS = 200;
const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isObject = (value: unknown): value is Record<string, unknown> => isNested(value) && !Array.isArray(value);
const isWord = (value: unknown) => (typeof value === 'string' ? value.length < DECK_SIZE : !isNested(value));
const hasObjects = (value: unknown): boolean => (Array.isArray(value) ? hasObjects(value[0]) : isNested(value));

/** The first few hundred things in a value: enough to tell what it holds. */
function leavesOf(value: unknown, leaves: string[] = []): string[] {
  if (!isNested(value)) leaves.push(typeof value === 'string' ? value.slice(0, 2000) : String(value ?? ''));
  else (Array.isArray(value) ? value : Object.values(value)).every((item) => leavesOf(item, leaves).length < 400);
  return leaves;
}

/** How good a claim a field has to hold whole decks or piles. Of `keys`, the last is the likeliest. */
function judge(key: string, value: unknown, keys: readonly string[]) {
  const [text, weight, isPiles] = [
    leavesOf(value).join(' '),
    keys.indexOf(key.toLowerCase()) + 1,
    /^piles$/i.test(key),
  ];
  const codes = isNested(value) || text.length > DECK_SIZE / 2 ? codesIn(text) : [];
  const deep = hasObjects(value);
  const { fit, suits } = deep ? { fit: codes.filter(isKnown).length, suits: false } : measure(codes);
  const likely = fit >= RANKS.length || (weight > 0 && text && Array.isArray(value));
  const merit = likely ? meritOf(fit > DECK_SIZE / 2, weight, suits, Math.min(fit, DECK_SIZE)) : 0;
  const dealt = isPiles ? codes.map((_, i) => codes[placeOf(i, codes.length, 'piles')] ?? 0) : codes;
  return { key, text, deep, fit, merit, isPiles, dealt };
}

export function readJson(root: unknown, json: string, start: number, { told, rows, sheet, notice }: DeckReader): void {
  const keys = told === 'piles' ? ['decks', 'deck', 'cards', 'piles'] : ['piles', 'decks', 'deck', 'cards'];
  let [line, cursor, newline] = [start, 0, json.indexOf('\n')];

  /** `JSON.parse` keeps no places, so the text is followed from one thing read to the next. */
  function lineOf(written: string): number {
    const found = newline < 0 ? -1 : json.indexOf(written, cursor);
    for (cursor = found + written.length; newline >= 0 && newline < found; line++)
      newline = json.indexOf('\n', newline + 1);
    if (found < 0) newline = -1;
    return line;
  }

  function takeList(items: readonly unknown[], pile: boolean): void {
    const first = lineOf(String(items[0]));
    const spell = (item: unknown, i: number) => '\n'.repeat(i && -line + lineOf(`${item}`)) + (`${item}`.trim() || '?');
    const text = items.length < LONGEST_LINE / 2 ? items.map(spell).join() : '';
    if (!text || text.length > LONGEST_LINE) throw new DeckError({ kind: 'long-line', line: first });
    rows.part({ text, line: first, pile });
  }

  function visitObject(object: Record<string, unknown>, pile: boolean): void {
    if (typeof object.deal === 'string') sheet.hearName(object.deal);
    const fields = Object.keys(object).flatMap((key, i) => (i < MOST_FIELDS ? judge(key, object[key], keys) : []));
    const [best, ...others] = fields.filter(({ merit }) => merit).sort((one, other) => other.merit - one.merit);
    const at = lineOf(best ? `"${best.key}"` : '{');
    if (fields.length === 0) throw new DeckError({ kind: 'bad-json', line: at });
    const rival = others.find(({ deep, fit, dealt }) => (deep ? fit >= DECK_SIZE : disagree(best?.dealt ?? [], dealt)));
    if (best && rival) notice({ kind: 'rival', read: best.key, other: rival.key });
    if (best) visit(object[best.key], pile || best.isPiles);
    else rows.part({ text: '?', line: at, pile }, new Map(fields.map(({ key, text }) => [key, text])));
  }

  function visit(value: unknown, pile: boolean): void {
    if (isObject(value)) visitObject(value, pile);
    else if (!Array.isArray(value)) takeList([value], pile);
    else if (value.length > 0 && value.every(isWord)) takeList(value, pile);
    else {
      const piles = value.length === RANKS.length && value.every(isObject) ? value : [];
      const names = Object.keys(piles[0] ?? {}).slice(0, MOST_FIELDS);
      const cells = piles.map((each) => names.map((name) => (isNested(each[name]) ? '' : `${each[name]}`)));
      const word = names.find((name, column) => mayReorder(name, column, cells));
      if (word) notice({ kind: 'reordered', word });
      for (const item of value) visit(item, pile);
      if (value.length > 2) rows.part({ text: '', line });
    }
  }

  visit(root, false);
}
