// What the words in a class's sheet mean, in all five languages: a sheet need not be in the page's language.

/** Matches any of these whole words. Japanese has no spaces, so its words match anywhere. */
function anyOf(words: string, japanese: string): RegExp {
  return new RegExp(`(?:^|\\P{L})(?:${words.trim().split(/\s+/).join('|')})(?!\\p{L})|${japanese}`, 'u');
}

const MEAN = anyOf(
  'average averages avg mean median durchschnitt schnitt mittel mittelwert ø media promedio moyenne',
  '平均|中央値',
);
const SUM = anyOf(
  'total totals subtotal sum overall altogether summe gesamt\\p{L}* insgesamt totales suma somme totaux σ',
  '合計|総計|小計|^計$',
);
const SUMMARY = anyOf(
  `wins? won winners? lost loss losses best worst highest lowest maximum minimum mode range stdev sd percent
  percentage share rate expected cumulative siege? gewonnen verloren niederlagen beste[rs]? prozent anteil erwartet
  victorias? ganadas perdidas derrotas mejor porcentaje esperado victoires? gagnees perdues defaites meilleur
  pourcentage attendu`,
  '%|勝ち|勝数|勝利|勝率|負け|最高|最低|割合|期待',
);
/** Facts that are no game's hours, whatever else their heading says. */
const OTHER = anyOf(
  `guess\\p{L}* predict\\p{L}* estimate[ds]? age kings cards shuffles riffles minutes seconds duration tipps?
  schatzung alter karten minuten estimacion prediccion edad cartas minutos pari estimation cartes`,
  '予想|年齢|枚数',
);
/** What a pupil or a group is known by. Followed by a number, as in "Table 3", it is a name. */
const IDENTITY = anyOf(
  `name names no nr num number id index pupil student child player pair team year grade class form group table seat
  room set period week day page date time rank nummer schuler kind jahr jahrgang klasse gruppe tisch platz seite datum
  nombre numero alumn[oa] ano curso clase grupo equipo mesa fecha nom prenom eleve annee classe groupe equipe`,
  '#|n°|名前|氏名|番号|生徒|学年|クラス|グループ|日付|^\\d*[組班年]$',
);
const HOURS = anyOf('hours? hrs struck stunden? horas? heures?', '時刻|時間|個数|そろった');
const SCORE = anyOf('scores? results? points ergebnis(?:se)? punkte resultados? puntos resultats?', '結果|得点');
const GAME = anyOf(
  'game round try attempt trial go deal spiel runde versuch partida juego ronda intento partie jeu manche essai',
  'ゲーム(?!数)|回目',
);
const COUNT = anyOf(
  `games played count frequency freq tally pupils students spiele anzahl haufigkeit partidas frecuencia alumnos
  parties effectifs? eleves`,
  'ゲーム数|回数|人数|度数',
);
const ORDINAL = anyOf(
  `first second third fourth fifth sixth erste[rs]? zweite[rs]? dritte[rs]? vierte[rs]? primera segunda tercera cuarta
  premiere deuxieme troisieme quatrieme`,
  '^(?:[gr#] ?)?\\d+(?:st|nd|rd|th|\\.)?$',
);
const FILLER = anyOf('of the in der von de du des la', 'の|数');
const WEEKDAY = /^(?:mon|tues?|wed|wednes|thu|thurs?|fri)(?:day)?$|tag$|^mittwoch$|曜|^\p{L}$/u;
const ABSENT = /^(?:[-–—./x×]+|#?n\/?a|null|none|abs\.?|absente?|away|ill|sick|dnp|fehlt|krank|ausente|欠席?|休み?)$/;

const LONGEST_HEADING = 200;

/** In lower case, without accents, and without a remark such as "(12 is a win)". */
function fold(label: string): string {
  const bare = label
    .slice(0, LONGEST_HEADING)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  return bare
    .toLowerCase()
    .replace(/\([^()]*12[^()]*\)/g, '')
    .trim();
}

/** `numbered` is one game of several, as "Game 2" is. `count` is a number of games. */
export type Meaning = 'mean' | 'sum' | 'summary' | 'other' | 'numbered' | 'hours' | 'count' | 'score' | 'game';

export function meaningOf(heading: string): Meaning | undefined {
  const words = fold(heading);
  const hasNumber = /\d/.test(words);
  if (MEAN.test(words)) return 'mean';
  if (SUM.test(words)) return 'sum';
  if (SUMMARY.test(words)) return 'summary';
  if (OTHER.test(words)) return 'other';
  if (ORDINAL.test(words) || (hasNumber && [GAME, HOURS, SCORE].some((kind) => kind.test(words)))) return 'numbered';
  if (HOURS.test(words)) return 'hours';
  if (COUNT.test(words)) return 'count';
  if (IDENTITY.test(words)) return hasNumber ? undefined : 'other';
  if (SCORE.test(words)) return 'score';
  return GAME.test(words) ? 'game' : undefined;
}

const KNOWN = new RegExp(
  [SUMMARY, OTHER, IDENTITY, HOURS, SCORE, GAME, COUNT, ORDINAL, FILLER].map(({ source }) => source).join('|'),
  'gu',
);

/** A row usually starts with a name, so "Best score" has a meaning there, and "George Best" and "Our class" have none. */
export function meaningOfRow(label: string): Meaning | undefined {
  const words = fold(label);
  const isName = /\p{L}/u.test(words.replace(KNOWN, '')) && !MEAN.test(words) && !SUM.test(words);
  return isName ? undefined : meaningOf(label);
}

export function namesHours(heading: string): boolean {
  return meaningOf(heading) === 'score' || (HOURS.test(fold(heading)) && !COUNT.test(fold(heading)));
}

export function namesGame(word: string): boolean {
  return GAME.test(fold(word));
}

export function namesIdentity(word: string): boolean {
  return IDENTITY.test(fold(word));
}

/** Headings of one series have one stem: "Mon" and "Tue", "A" and "B", or two dates. */
export function stemOf(heading: string): string {
  return WEEKDAY.test(fold(heading)) ? '' : fold(heading).replace(/[\d\P{L}]/gu, '');
}

/** Whether a cell says that no game was played. */
export function isAbsence(text: string): boolean {
  return ABSENT.test(text.toLowerCase());
}
