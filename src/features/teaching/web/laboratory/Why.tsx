import './why.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { at } from '../../../../cards/card.ts';
import { calendarDate, type Deal, parseDeal } from '../../../../cards/deal.ts';
import { GameError } from '../../../../engine/rules.ts';
import { arrowsOf, loopsOf } from '../../../../games/clock/loops.ts';
import { playClock } from '../../../../games/clock/playout.ts';
import { PACK_SIZE } from '../../../../simulation/experiment.ts';
import { host } from '../../../../web/page/host.ts';
import { text } from '../../../../web/page/language.ts';
import { makeGameLink } from '../../../../web/platform/links.ts';
import { FIRST_SHOWN, gameOf } from '../../shown-game.ts';
import { attempt } from '../attempt.ts';
import { OtherDeals } from '../proofs/OtherDeals.tsx';
import { CardLine, GameClock, lineCaption } from '../proofs/Unrolling.tsx';
import { arrowsCaption, UNTANGLED, Untangling } from '../proofs/Untangling.tsx';
import { Stepper } from '../Stepper.tsx';
import { type Stepping, useStepping } from '../stepping.ts';
import { Fields } from './Fields.tsx';
import { ask, asked } from './steps.ts';
import { Workings } from './Workings.tsx';

function readDeal(name: string): Deal {
  const deal = parseDeal(name, calendarDate(new Date()));
  if (deal.deck.length < PACK_SIZE) throw new GameError({ kind: 'short-deck', cards: deal.deck.length });
  return deal;
}

function findings({ deck }: Deal): string[] {
  const { odds } = text.value;
  return [odds.lineResult(playClock(deck).turned), odds.arrowsResult(loopsOf(arrowsOf(deck)).length)];
}

interface ArgumentProps {
  readonly deal: Deal;
  readonly title: string;
  readonly steps: readonly string[];
  readonly stepping: Stepping;
  readonly caption: string;
  readonly children: ComponentChildren;
}

/** Each proof has its own buttons for another deal, so that its picture stays in sight when they are pressed. */
function Argument({ deal, title, steps, stepping, caption, children }: ArgumentProps): JSX.Element {
  const { at: step, goal, last } = stepping;
  useLayoutEffect(() => stepping.jumpTo(last), [deal.name]);
  useLayoutEffect(() => {
    if (step === last) host.announce(...findings(deal));
    else if (step === goal) host.announce(caption);
  }, [deal.name, step, goal]);
  return (
    <>
      <div class="proof-words">
        <h3>{title}</h3>
        <ol>
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <OtherDeals show={({ name }) => ask({ deal: name })} />
      </div>
      <div class="proof-picture">
        {children}
        <Stepper stepping={stepping} />
        <p class="lab-headline">{caption}</p>
      </div>
    </>
  );
}

function LineProof({ deal }: { readonly deal: Deal }): JSX.Element {
  const { odds } = text.value;
  const game = useMemo(() => gameOf(deal), [deal.name]);
  const stepping = useStepping(game.line.length, PACK_SIZE, 400);
  const shown = { game, turned: stepping.at };
  return (
    <section class="proof">
      <Argument deal={deal} title={odds.line} steps={odds.lineProof} stepping={stepping} caption={lineCaption(shown)}>
        <div class="baize proof-line">
          <GameClock {...shown} />
          <CardLine {...shown} />
        </div>
      </Argument>
      <Workings
        name="line"
        rows={() => game.line.map((card, i) => ({ order: i + 1, card }))}
        formula={odds.lineFormula}
      />
    </section>
  );
}

function ArrowsProof({ deal }: { readonly deal: Deal }): JSX.Element {
  const { deck } = deal;
  const { odds } = text.value;
  const stepping = useStepping(UNTANGLED, UNTANGLED, 700);
  const shown = { deck, step: stepping.at };
  const rows = arrowsOf(deck).map((target, i) => ({ hour: i + 1, card: at(deck, i), target }));
  return (
    <section class="proof">
      <Argument
        deal={deal}
        title={odds.arrows}
        steps={odds.arrowsProof}
        stepping={stepping}
        caption={arrowsCaption(shown)}
      >
        <div class="baize proof-dial">
          <Untangling {...shown} />
        </div>
      </Argument>
      <Workings name="arrows" rows={() => rows} formula={odds.arrowsFormula} />
    </section>
  );
}

export function Proofs(): JSX.Element {
  const { odds } = text.value;
  const typed = asked('deal') ?? FIRST_SHOWN.name;
  const { value: deal, problem } = attempt(() => readDeal(typed));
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
      {deal && <LineProof deal={deal} />}
      {deal && <ArrowsProof deal={deal} />}
    </>
  );
}
