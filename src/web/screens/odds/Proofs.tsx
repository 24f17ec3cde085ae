import './proofs.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { arrowsOf, loopsOf } from '../../../analysis/loops.ts';
import { playClock } from '../../../analysis/playout.ts';
import { at, type Deck, KING, rankOf } from '../../../cards/card.ts';
import { calendarDate, type Deal, parseDeal } from '../../../cards/deal.ts';
import { GameError } from '../../../games/game.ts';
import { CENTRE } from '../../../games/table.ts';
import { PACK_SIZE } from '../../../simulation/experiment.ts';
import { polar } from '../../board/layout.ts';
import { announce } from '../../page/announcer.ts';
import { text } from '../../page/language.ts';
import { makeGameLink } from '../../platform/links.ts';
import { randomDeal } from '../../platform/random.ts';
import { Arrows } from '../../table/drawings/Arrows.tsx';
import { CardBack, CardFace } from '../../table/drawings/CardFace.tsx';
import { attempt } from './attempt.ts';
import { Fields } from './Fields.tsx';
import { ask, asked } from './steps.ts';
import { Workings } from './Workings.tsx';

/** The dial's radii and width, in table units. */
const [ANCHORS, NUMERALS, CARDS, WIDTH] = [195, 232, 346, 880];
/** A deal whose arrows are easy to follow, with one loop of three hours. */
const FIRST_SHOWN = '922';
const LAYOUT = { anchor: (hour: number) => polar(hour, hour === CENTRE ? 0 : ANCHORS) };

function readDeal(name: string): Deal {
  const deal = parseDeal(name, calendarDate(new Date()));
  if (deal.deck.length < PACK_SIZE) throw new GameError({ kind: 'short-deck', cards: deal.deck.length });
  return deal;
}

function showDealThat(wins: boolean): void {
  let deal = randomDeal();
  while (playClock(deal.deck).won !== wins) deal = randomDeal();
  ask({ deal: deal.name });
}

interface ArgumentProps {
  readonly title: string;
  readonly steps: readonly string[];
  readonly result: string;
}

/** Each proof has its own buttons for another deal, so that its picture stays in sight when they are pressed. */
function Argument({ title, steps, result }: ArgumentProps): JSX.Element {
  const { odds } = text.value;
  return (
    <div class="proof-words">
      <h3>{title}</h3>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div class="row">
        {[true, false].map((wins) => (
          <button key={wins} type="button" class="button" onClick={() => showDealThat(wins)}>
            {wins ? odds.aWin : odds.aLoss}
          </button>
        ))}
      </div>
      <p class="lab-headline">{result}</p>
    </div>
  );
}

function LineProof({ deck }: { readonly deck: Deck }): JSX.Element {
  const { odds } = text.value;
  const line = playClock(deck).trace;
  return (
    <section class="proof">
      <Argument title={odds.line} steps={odds.lineProof} result={odds.lineResult(line.length)} />
      <div class="proof-line" aria-hidden="true">
        {deck.map((dealt, i) => {
          const card = line[i];
          return (
            <span
              key={dealt + i}
              class={card && rankOf(card) === KING ? 'king' : undefined}
              style={{ '--part': i / PACK_SIZE }}
            >
              {card ? <CardFace card={card} /> : <CardBack />}
            </span>
          );
        })}
      </div>
      <Workings name="line" rows={line.map((card, i) => ({ order: i + 1, card }))} formula={odds.lineFormula} />
    </section>
  );
}

function ArrowsProof({ deck }: { readonly deck: Deck }): JSX.Element {
  const { odds } = text.value;
  const arrows = arrowsOf(deck);
  const loops = loopsOf(arrows);
  const rows = arrows.map((target, i) => ({ hour: i + 1, card: at(deck, i), target }));
  return (
    <section class="proof">
      <Argument title={odds.arrows} steps={odds.arrowsProof} result={odds.arrowsResult(loops.length)} />
      <div class="proof-dial" aria-hidden="true">
        <svg viewBox={`${-WIDTH / 2} ${-WIDTH / 2} ${WIDTH} ${WIDTH}`} aria-hidden="true">
          <circle class="proof-face" r="262" />
          <circle class="proof-face" r="68" />
          <text>K</text>
          {rows.map(({ hour }) => (
            <text key={hour} {...polar(hour, NUMERALS)}>
              {hour}
            </text>
          ))}
          <Arrows layout={LAYOUT} arrows={arrows} loops={loops} />
        </svg>
        {rows.map(({ hour, card }) => {
          const { x, y } = polar(hour, (100 * CARDS) / WIDTH);
          return (
            <span
              key={hour}
              class={loops.flat().includes(hour) ? 'looped' : undefined}
              style={{ left: `${50 + x}%`, top: `${50 + y}%` }}
            >
              <CardFace card={card} />
            </span>
          );
        })}
      </div>
      <Workings name="arrows" rows={rows} formula={odds.arrowsFormula} />
    </section>
  );
}

export function Proofs(): JSX.Element {
  const { odds } = text.value;
  const typed = asked('deal') ?? FIRST_SHOWN;
  const { value: deal, problem } = attempt(() => readDeal(typed));
  useLayoutEffect(() => {
    if (!deal) return;
    announce(odds.lineResult(playClock(deal.deck).turned), odds.arrowsResult(loopsOf(arrowsOf(deal.deck)).length));
  }, [typed]);
  return (
    <>
      <div class="proof-choice">
        <Fields values={{ deal: deal?.name ?? typed }} action={odds.show} problem={problem} />
        {deal && (
          <a class="button" href={makeGameLink('clock', deal.name)}>
            {odds.openDeal}
          </a>
        )}
      </div>
      {deal && <LineProof deck={deal.deck} />}
      {deal && <ArrowsProof deck={deal.deck} />}
    </>
  );
}
