// Which columns of a table hold the cards, and which might hold their order. What they hold decides, then headings.
import { RANKS } from '../card.ts';
import { type Code, DECK_SIZE, filled, hasSuit, isKnown, isPack, WRITTEN } from './codes.ts';
import { type Label, readLine } from './lines.ts';
import { codesIn } from './words.ts';

export type Cells = readonly string[];
/** The least telling first: beside a "card" column, "deck" only says which deck the card is in. */
const HEADINGS = [/^(?:value|suit)s?$/i, /^deck$/i, /^(?:rank|face)$/i, /^(?:(?:card|c)s?[ _]?\d*|code)$/i];
const POSITION = /^(?:pos|position|order|pile|hour)$/i;
export const weightOf = (heading: string): number => HEADINGS.findIndex((pattern) => pattern.test(heading)) + 1;
export const numberIn = (cell = ''): number => Number(/\d+/.exec(cell.slice(0, 20).normalize('NFKC'))?.[0]);
/** A number to sort by, in which each part counts for more than all those after it. */
export const meritOf = (...parts: (number | boolean)[]): number => parts.reduce<number>((sum, n) => sum * 100 + +n, 0);

/** How nearly some cards make a pack: `fit` is 52 at best. */
export function measure(codes: readonly Code[]): { fit: number; suits: boolean } {
  const [suited, ranks] = [filled(codes, true), filled(codes, false)];
  const suits = suited * 2 > ranks;
  return { suits, fit: suits ? suited : Math.max(0, ranks - codes.filter((code) => !isKnown(code)).length) };
}

/** Whether both are packs, and not in one order. */
export function disagree(one: readonly Code[], other: readonly Code[]): boolean {
  const agree = (a = '', b = '') => a.startsWith(b) || b.startsWith(a);
  const differs = (code: Code, i: number) => code !== other[i] && !agree(WRITTEN[code], WRITTEN[other[i] as Code]);
  return one.some(differs) && isPack(one) && isPack(other);
}

/** Each series of headings such as "Card 1, Card 2 …". Under another name it must outnumber a suit, or "C1, C2" would be one. */
export function seriesIn(headings: Cells): (Label & { column: number })[][] {
  const series = new Map<string, (Label & { column: number })[]>();
  for (const [column, word] of headings.entries()) {
    const [, name, digits] = /^(\p{L}+)[ _]?(\d+)$/u.exec(word.toLowerCase()) ?? [];
    if (name) series.set(name, [...(series.get(name) ?? []), { word, number: Number(digits), column }]);
  }
  return [...series].flatMap(([name, all]) => (all.length > (/^cards?$/.test(name) ? 1 : RANKS.length) ? [all] : []));
}

type Reading = { columns?: readonly number[]; name: string; whole: boolean; fit: number; rows: number };
/** With no `columns`, rows are read as other lines are. The first deck takes `rows`, numbered by column `position`. */
export type Choice = Reading & { rival?: string; position: number };

export function chooseColumns(headings: Cells, entries: readonly { text: string; cells?: Cells }[]): Choice {
  const sample = entries.map(({ cells = [] }) => cells);
  const most = (test: (cell: string) => boolean, column = -1) => sample.filter((row) => test(row[column] ?? '')).length;
  function reading(columns?: readonly number[]) {
    const texts = entries.map(({ text, cells = [] }) => columns?.map((column) => cells[column]).join(' ') ?? text);
    let [codes, rows]: [readonly Code[], number] = [[], 0];
    while (codes.length < DECK_SIZE && rows < texts.length) codes = codes.concat(readLine(texts[rows++] ?? '').codes);
    const named = most((cell) => /[^\d\s\p{P}|]/u.test(cell), columns?.[0]) * 8 > sample.length;
    const name = headings[columns?.[0] ?? -1] ?? '';
    return { columns, name, codes, rows, named, weight: weightOf(name), whole: isPack(codes), ...measure(codes) };
  }
  const all = headings.map((_, column) => column);
  const singles = all.map((column) => reading([column]));
  const isSuit = (cell = '') => /^[^\d]{1,9}$/.test(cell.trim()) && codesIn(`2 ${cell}`).every(hasSuit);
  const suits = all.filter((column) => most(isSuit, column) * 2 > sample.length);
  const groups = [
    ...suits.slice(0, 2).flatMap((suit) => all.flatMap((rank) => (singles[rank]?.suits ? [] : [[rank, suit]]))),
    ...seriesIn(headings).map((series) => series.map(({ column }) => column)),
    all.filter((column) => weightOf(headings[column] ?? '') === HEADINGS.length),
    all.filter((column) => singles[column]?.suits && singles[column].codes.every(hasSuit)),
  ];
  const readings = [...singles, ...groups.filter((group) => group.length > 1).map(reading)];
  const top = Math.max(...readings.map(({ fit }) => fit));
  // A column of names with a few slips still outranks a faultless column of numbers.
  const merit = ({ fit, weight, suits, named }: (typeof readings)[number]) => {
    const likely = weight ? fit >= top / 2 : fit >= top * 0.9 && (suits || fit > RANKS.length);
    return meritOf(likely, suits, named, weight, fit);
  };
  const best = readings.reduce((one, other) => (merit(other) > merit(one) ? other : one));
  const asLines = reading();
  if (asLines.fit > best.fit && (asLines.suits || !best.suits)) return { ...asLines, position: -1 };
  const rival = readings.find(({ columns = [], name, codes, named, weight }) => {
    if (columns.every((column) => best.columns?.includes(column))) return false;
    if (/^suits?$/i.test(name)) return named && !best.suits;
    return named && !best.named ? weight > best.weight : named === best.named && disagree(best.codes, codes);
  });
  const first = sample.slice(0, best.rows);
  const position = headings.findIndex((heading, column) => POSITION.test(heading) && isNumbering(column, first));
  return { ...best, rival: rival?.name, position };
}

/** Whether a column numbers these rows, all but a few, in whatever order. */
function isNumbering(column: number, rows: readonly Cells[]): boolean {
  const numbers = rows.map((cells) => numberIn(cells[column])).filter((number) => number >= 0);
  const beyond = Math.min(...numbers) + rows.length;
  return new Set(numbers.filter((number) => number < beyond)).size >= Math.max(4, rows.length * 0.9);
}

/** Whether a column might give another order to the rows of one deck. */
export function mayReorder(heading: string, column: number, rows: readonly Cells[]): boolean {
  const numbers = rows.map((cells) => numberIn(cells[column]));
  if (numbers.every((number, i) => number === (numbers[0] ?? 0) + (i % RANKS.length))) return false;
  if (isNumbering(column, rows)) return numbers.some((number, i) => number < (numbers[i - 1] ?? 0));
  return POSITION.test(heading) && rows.some((cells) => cells[column] !== rows[0]?.[column]);
}
