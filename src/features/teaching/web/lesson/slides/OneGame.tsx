import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at, KING, rankOf, SUITS } from '../../../../../cards/card.ts';
import { countsOf } from '../../../../../engine/counts.ts';
import { text } from '../../../../../web/page/language.ts';
import { CardBack, CardFace } from '../../../../../web/table/drawings/CardFace.tsx';
import { FIRST_SHOWN, gameOf } from '../../../shown-game.ts';
import { Chip } from '../../proofs/Chip.tsx';
import { GameClock, lineCaption } from '../../proofs/Unrolling.tsx';
import { Stepper } from '../../Stepper.tsx';
import { useStops } from '../clicker.ts';
import { useSpoken } from '../spoken.ts';

export function OneGame(): JSX.Element {
  const { lesson, play } = text.value;
  const game = useMemo(() => gameOf(FIRST_SHOWN), []);
  const kingsAt = game.line.flatMap((card, i) => (rankOf(card) === KING ? i + 1 : []));
  // Three cards show the rule. The game then runs to the first King, the third and the last.
  const stepping = useStops([1, 2, 3, ...kingsAt.filter((_, i) => i !== 1)], 650);
  const turned = stepping.at;
  const card = game.line[turned - 1];
  const kings = kingsAt.filter((place) => place <= turned).map((place) => at(game.line, place - 1));
  const isOver = turned === game.line.length;
  const caption = isOver
    ? lesson.game.over(countsOf(at(game.tables, turned)).finished.length)
    : lineCaption({ game, turned });
  useSpoken(stepping, caption);
  return (
    <>
      <div class="slide-words">
        <p>{lesson.game.aim}</p>
        <div class="one-card">
          <div aria-hidden="true">{card ? <CardFace card={card} /> : <CardBack />}</div>
          <p class="slide-point">{caption}</p>
        </div>
        <div class="row slide-controls">
          <Stepper stepping={stepping} />
          <svg
            class="one-kings"
            viewBox="-23 -30 184 60"
            role="img"
            aria-label={play.kings(kings.length, SUITS.length)}
          >
            {SUITS.map((suit, i) =>
              kings[i] ? (
                <Chip key={suit} card={kings[i]} x={i * 46} />
              ) : (
                <rect key={suit} x={i * 46 - 19} y="-27" width="38" height="54" rx="4" />
              ),
            )}
          </svg>
        </div>
      </div>
      <div class="baize slide-picture">
        <GameClock game={game} turned={turned} />
      </div>
    </>
  );
}
