// What Clock says and offers, and with it every game that is Clock between its choices.
import { rankOf } from '../../cards/card.ts';
import type { Snapshot } from '../../engine/controller/snapshot.ts';
import { countsOf } from '../../engine/counts.ts';
import { CENTRE, pileNumber, type Table } from '../../engine/table.ts';
import type { Messages } from '../../locales/messages.ts';
import { narrateMove, pileLabel } from '../../locales/narration.ts';
import { bindHours, bindKey, controlsFor } from '../../presenter/controls.ts';
import type { Action, Context, Scene, Words } from '../../presenter/scene.ts';
import { chanceOf, isTense, shareOf } from './chance.ts';

export interface ClockSelection {
  /** The pile that was pressed by mistake. */
  readonly wrongHour: number;
}

/** A point at which a game stops the clock, and asks the player to choose. */
export type Decision = Words &
  Pick<Scene, 'keys' | 'hint' | 'situation' | 'narrate'> & { readonly primary: Action | undefined };

/** How a game differs from Clock. */
export interface Variant {
  /** Says the chance of winning, which holds for Clock's own rules only. */
  readonly showsChance?: boolean;
  /** Writes the chance as an exact fraction, in place of a percentage. */
  readonly asFraction?: boolean;
  readonly decision?: Decision | undefined;
  /** Replaces Clock's own words once the game has ended. */
  readonly ending?: Words;
  /** False while the last King would not yet end the game. */
  readonly lastKingEnds?: boolean;
}

export interface ClockScene extends Scene {
  /** Cards are being turned: the game is neither over, nor waiting for a choice, nor playing itself out. */
  readonly turning: boolean;
  readonly deciding: boolean;
  /** The next King ends the game. */
  readonly tense: boolean;
  /** The title is the chance of winning, and is drawn very large. */
  readonly titleIsFigure: boolean;
  /** The pile to play to, while cards are being turned. */
  readonly wanted: number | undefined;
  readonly wrongHour: number | undefined;
  /** Plays the only move that there is. */
  playCard(): void;
  /** Sends the card in play to a pile, which may be the wrong one. */
  send(hour: number): void;
  /** A tap on a pile of the table that is `shown`. */
  pressPile(hour: number, shown: Table): void;
}

/** The pile that the card in play belongs to, or before the first turn the centre. */
export function wantedPile({ inPlay }: Table): number {
  return inPlay ? rankOf(inPlay.face) : CENTRE;
}

function endingWords({ table, outcome }: Snapshot, { play: say }: Messages): Words {
  const counts = countsOf(table);
  if (outcome === 'won') return { title: say.won, detail: say.wonDetail(counts) };
  return { title: say.lost, detail: say.lostDetail(counts) };
}

/** The chance of winning, with an arrow that shows which way the last card moved it. */
function writeChance({ before, table }: Snapshot, { play: say }: Messages, asFraction: boolean): string {
  const [now, earlier] = [shareOf(table), shareOf(before)];
  const figure = asFraction ? say.inSoMany(...chanceOf(table)) : say.percent(now);
  return now === earlier ? figure : `${figure}\u00a0${now > earlier ? '↑' : '↓'}`;
}

/** The same for the ear, which gets both forms and no arrow. */
function sayChance(table: Table, { play: say }: Messages): string {
  return say.chance(`${say.percent(shareOf(table))} (${say.inSoMany(...chanceOf(table))})`);
}

interface Mood {
  /** Absent where the chance is not shown. */
  readonly odds: string | undefined;
  readonly tense: boolean;
  readonly missed: boolean;
}

function turningWords(table: Table, { play: say }: Messages, { odds, tense, missed }: Mood): Words {
  if (!table.inPlay) return { title: say.ready, detail: missed ? say.startInCentre : say.aim(countsOf(table).suits) };
  const goesTo = say.goesTo(rankOf(table.inPlay.face));
  if (odds && tense) return { title: odds, detail: missed ? say.notThere : goesTo };
  if (missed) return { title: goesTo, detail: say.notThere };
  if (tense) return { title: goesTo, detail: say.lastKingToCome };
  return { title: goesTo, detail: odds ? say.chance(odds) : '' };
}

/** The card in play and how far the game has come, or else how to begin. */
function describeTurn(table: Table, { play: say }: Messages): string {
  const { turned, cards, kings, suits } = countsOf(table);
  if (turned === 0) return `${say.aim(suits)} ${say.startInCentre}`;
  const counted = say.standing(turned, cards, kings, suits);
  return table.inPlay ? `${say.turned(table.inPlay.face)} ${counted}` : counted;
}

export function describePiles(table: Table, text: Messages): string[] {
  return table.piles.map(({ name }) => pileLabel(table, pileNumber(name), text));
}

export function presentClock(context: Context<ClockSelection>, variant: Variant = {}): ClockScene {
  const { controller, view, text, selection, select, say } = context;
  const { decision, showsChance = false, asFraction = false, lastKingEnds = true } = variant;
  const { snapshot } = view;
  const { table, before, outcome, finishing } = snapshot;
  const { play, shell } = text;
  const turning = outcome === 'playing' && !decision && !finishing;
  const tense = turning && lastKingEnds && isTense(table);
  const autoplay = view.autoplay !== 'off';
  const chance = () => showsChance && turning && table.inPlay !== undefined && sayChance(table, text);

  function words(): Words {
    if (decision) return decision;
    if (outcome !== 'playing') return variant.ending ?? endingWords(snapshot, text);
    if (finishing) return { title: play.running, detail: '' };
    const odds = showsChance && table.inPlay ? writeChance(snapshot, text, asFraction) : undefined;
    return turningWords(table, text, { odds, tense, missed: selection.wrongHour !== undefined });
  }

  // Presses may come faster than the screen is drawn, and must never make a choice.
  function playCard() {
    if (controller.moves.length === 1) controller.play(...controller.moves);
  }

  function send(hour: number) {
    if (hour === wantedPile(table)) return playCard();
    select({ wrongHour: hour });
    say(table.inPlay ? play.wrongHour(wantedPile(table)) : play.startInCentre);
  }

  function pressPile(hour: number, shown: Table) {
    if (finishing) controller.skip();
    else if (!turning) say(pileLabel(shown, hour, text));
    // A second tap on the pile just played to is no mistake.
    else if (table.inPlay && hour === pileNumber(table.inPlay.from)) playCard();
    else send(hour);
  }

  function toggleAutoplay() {
    controller.autoplay(autoplay ? 'off' : 'forced');
    if (autoplay) say(shell.paused, describeTurn(table, text));
    else playCard();
  }

  function controls(): Pick<Scene, 'main' | 'aside' | 'keys'> {
    if (decision) {
      const { primary, hint, keys } = decision;
      const aside: Action | undefined = hint && { label: shell.hint, kind: 'hint', press: hint };
      return controlsFor(context, { primary, aside, keys: [...keys, ...bindKey('h', shell.hint, hint)] });
    }
    if (!turning) return controlsFor(context, {});
    const label = autoplay ? shell.pause : shell.auto;
    return controlsFor(context, {
      primary: { label: table.inPlay ? shell.placeCard : shell.turnCard, harmless: true, press: playCard },
      aside: { label, kind: autoplay ? 'pause' : 'auto', harmless: true, press: toggleAutoplay },
      keys: [bindHours(play.keys.send, send), ...bindKey('p', play.keys.autoplay, toggleAutoplay)],
    });
  }

  const { title, detail } = words();
  return {
    title,
    detail,
    ...controls(),
    hint: decision?.hint,
    situation: decision?.situation ?? (() => [describeTurn(table, text), chance()]),
    narrate: decision?.narrate ?? (() => [narrateMove(before, table, text), tense && chance()]),
    describe: () => describePiles(table, text),
    turning,
    deciding: decision !== undefined,
    tense,
    titleIsFigure: tense && showsChance,
    wanted: turning ? wantedPile(table) : undefined,
    wrongHour: selection.wrongHour,
    playCard,
    send,
    pressPile,
  };
}
