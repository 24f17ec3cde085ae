// Which columns of a table hold the cards, and which might hold their order. What they hold decides, then headings.
import { RANKS } from '../card.ts';
import { type Code, DECK_SIZE, hasSuit, isKnown, isPack, placesFilled, WRITTEN } from './codes.ts';
import { type Label, readLine } from './lines.ts';
import { codesIn } from './words.ts';

export type Cells = readonly string[];

/** Headings of cards, the least telling first: beside a "card" column, "deck" only says which deck the card is in. */
const CARD_HEADINGS = [/^(?:value|suit)s?$/i, /^deck$/i, /^(?:rank|face)$/i, /^(?:(?:card|c)s?[ _]?\d*|code)$/i];
const POSITION_HEADING = /^(?:pos|position|order|pile|hour)$/i;

/** How strongly a heading says that its column holds cards: 0 for not at all. */
export function weightOf(heading: string): number {
  return CARD_HEADINGS.findIndex((pattern) => pattern.test(heading)) + 1;
}

/** The first number in a cell, or NaN. */
export function numberIn(cell = ''): number {
  return Number(/\d+/.exec(cell.slice(0, 20).normalize('NFKC'))?.[0]);
}

/** A number to sort by, in which each part counts for more than all those after it. */
export function meritOf(...parts: (number | boolean)[]): number {
  return parts.reduce<number>((merit, part) => merit * 100 + Number(part), 0);
}

/** How nearly some cards make a pack: `fit` is 52 at best. */
export function fitOf(codes: readonly Code[]): { fit: number; hasSuits: boolean } {
  const withSuits = placesFilled(codes, true);
  const ranksAlone = placesFilled(codes, false);
  if (withSuits * 2 > ranksAlone) return { fit: withSuits, hasSuits: true };
  const unknown = codes.filter((code) => !isKnown(code)).length;
  return { fit: Math.max(0, ranksAlone - unknown), hasSuits: false };
}

/** Whether both are packs, and not in one order. A rank alone agrees with any card of that rank. */
export function disagree(one: readonly Code[], other: readonly Code[]): boolean {
  const agree = (a = '', b = '') => a.startsWith(b) || b.startsWith(a);
  const differs = (code: Code, i: number) => code !== other[i] && !agree(WRITTEN[code], WRITTEN[other[i] as Code]);
  return one.some(differs) && isPack(one) && isPack(other);
}

type NumberedHeading = Label & { readonly column: number };

/** Each series of headings such as "Card 1, Card 2 …". */
export function seriesIn(headings: Cells): NumberedHeading[][] {
  const byName = new Map<string, NumberedHeading[]>();
  for (const [column, word] of headings.entries()) {
    const [, name, digits] = /^(\p{L}+)[ _]?(\d+)$/u.exec(word.toLowerCase()) ?? [];
    if (name) byName.set(name, [...(byName.get(name) ?? []), { word, number: Number(digits), column }]);
  }
  // Under another name than "card" it must outnumber a suit, or the cards "C1, C2" would be one.
  const isSeries = (name: string, length: number) => length > (/^cards?$/.test(name) ? 1 : RANKS.length);
  return [...byName].filter(([name, series]) => isSeries(name, series.length)).map(([, series]) => series);
}

interface SampleRow {
  readonly text: string;
  readonly cells?: Cells;
}

/** The first deck of a table, as some of its columns give it. */
interface Reading {
  /** With none, rows are read as other lines are. */
  readonly columns: readonly number[] | undefined;
  /** The heading of the first of those columns, and its weight. */
  readonly name: string;
  readonly weight: number;
  readonly codes: readonly Code[];
  readonly rowsInDeck: number;
  readonly fit: number;
  readonly isWhole: boolean;
  readonly hasSuits: boolean;
  /** Whether ranks are written as "King" or "K", and not only as numbers. */
  readonly hasNames: boolean;
}

export interface Choice extends Reading {
  /** The heading of another column that could be the cards. */
  readonly rival?: string;
  /** The column that numbers the rows, or -1. */
  readonly positionColumn: number;
}

function shareOf(sample: readonly SampleRow[], column: number | undefined, test: (cell: string) => boolean): number {
  return sample.filter(({ cells = [] }) => test(cells[column ?? -1] ?? '')).length / sample.length;
}

function readColumns(headings: Cells, sample: readonly SampleRow[], columns?: readonly number[]): Reading {
  let codes: readonly Code[] = [];
  let rowsInDeck = 0;
  for (const { text, cells = [] } of sample) {
    if (codes.length >= DECK_SIZE) break;
    codes = codes.concat(readLine(columns ? columns.map((column) => cells[column]).join(' ') : text).codes);
    rowsInDeck++;
  }
  const name = headings[columns?.[0] ?? -1] ?? '';
  const hasNames = shareOf(sample, columns?.[0], (cell) => /[^\d\s\p{P}|]/u.test(cell)) > 1 / 8;
  return {
    columns,
    name,
    weight: weightOf(name),
    codes,
    rowsInDeck,
    isWhole: isPack(codes),
    hasNames,
    ...fitOf(codes),
  };
}

const isSuit = (cell: string): boolean => /^[^\d]{1,9}$/.test(cell.trim()) && codesIn(`2 ${cell}`).every(hasSuit);

/** Each column by itself, a rank beside a suit, and each group of columns that might hold a deck between them. */
function possibleReadings(headings: Cells, sample: readonly SampleRow[]): Reading[] {
  const all = [...headings.keys()];
  const singles = all.map((column) => readColumns(headings, sample, [column]));
  const suitColumns = all.filter((column) => shareOf(sample, column, isSuit) > 1 / 2).slice(0, 2);
  const rankColumns = all.filter((column) => !singles[column]?.hasSuits);
  const groups = [
    ...suitColumns.flatMap((suit) => rankColumns.map((rank) => [rank, suit])),
    ...seriesIn(headings).map((series) => series.map(({ column }) => column)),
    all.filter((column) => singles[column]?.weight === CARD_HEADINGS.length),
    all.filter((column) => singles[column]?.hasSuits && singles[column].codes.every(hasSuit)),
  ];
  return [
    ...singles,
    ...groups.filter((group) => group.length > 1).map((group) => readColumns(headings, sample, group)),
  ];
}

function likeliest(readings: readonly Reading[]): Reading {
  const bestFit = Math.max(...readings.map(({ fit }) => fit));
  // A column of names with a few slips still outranks a faultless column of numbers.
  function merit({ fit, weight, hasSuits, hasNames }: Reading): number {
    const isLikely = weight > 0 ? fit >= bestFit / 2 : fit >= bestFit * 0.9 && (hasSuits || fit > RANKS.length);
    return meritOf(isLikely, hasSuits, hasNames, weight, fit);
  }
  return readings.reduce((best, reading) => (merit(reading) > merit(best) ? reading : best));
}

/** Whether the writer may have meant this reading, and not the one that was chosen. */
function isRival(other: Reading, chosen: Reading): boolean {
  if ((other.columns ?? []).every((column) => chosen.columns?.includes(column))) return false;
  if (/^suits?$/i.test(other.name)) return other.hasNames && !chosen.hasSuits;
  if (other.hasNames && !chosen.hasNames) return other.weight > chosen.weight;
  return other.hasNames === chosen.hasNames && disagree(chosen.codes, other.codes);
}

export function chooseColumns(headings: Cells, sample: readonly SampleRow[]): Choice {
  const readings = possibleReadings(headings, sample);
  const best = likeliest(readings);
  const asLines = readColumns(headings, sample);
  if (asLines.fit > best.fit && (asLines.hasSuits || !best.hasSuits)) return { ...asLines, positionColumn: -1 };
  const firstDeck = sample.slice(0, best.rowsInDeck).map(({ cells = [] }) => cells);
  return {
    ...best,
    rival: readings.find((reading) => isRival(reading, best))?.name,
    positionColumn: headings.findIndex(
      (heading, column) => POSITION_HEADING.test(heading) && isNumbering(column, firstDeck),
    ),
  };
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
  const goesRoundTheClock = numbers.every((number, i) => number === (numbers[0] ?? 0) + (i % RANKS.length));
  if (goesRoundTheClock) return false;
  if (isNumbering(column, rows)) return numbers.some((number, i) => number < (numbers[i - 1] ?? 0));
  return POSITION_HEADING.test(heading) && rows.some((cells) => cells[column] !== rows[0]?.[column]);
}
