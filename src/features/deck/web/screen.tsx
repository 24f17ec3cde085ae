import './deck.css';
import { FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PACK } from '../../../cards/card.ts';
import { deckDeal } from '../../../cards/deal.ts';
import { ORDERS } from '../../../cards/reader/order.ts';
import { GAMES } from '../../../games/index.ts';
import { kingmaker } from '../../../games/kingmaker/index.ts';
import { GAME_IDS, type GameId } from '../../../games/names.ts';
import { capital } from '../../../locales/grammar.ts';
import { host } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { Page } from '../../../web/page/Page.tsx';
import { makeGameLink } from '../../../web/platform/links.ts';
import { Choices } from '../../../web/ui/Choices.tsx';
import { chosenPlace, draft, fileProblem, loaded, openFile, order, preview, target, write } from './draft.ts';
import { Picker } from './Picker.tsx';
import { MissingCards, Spread } from './Spread.tsx';
import { PlaceTools, SlipOffers, UndoTools } from './Tools.tsx';

/** Half a word is no mistake, so nothing is announced until the typing pauses. */
const PAUSE = 900;
/** The missing cards are shown once they fit in a row. */
const MOST_MISSING = 13;

function drop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  void openFile(file);
}

function pick({ currentTarget: input }: { readonly currentTarget: HTMLInputElement }): void {
  void openFile(input.files?.[0]);
  // So that the same file can be opened again, once it has been mended.
  input.value = '';
}

function OwnDeck() {
  const { decks: say, games, shell } = text.value;
  const { found, decks, slots, missing, notices, refusal } = preview.value;
  const problem = fileProblem.value ?? refusal?.problem;
  const verdict = problem ? capital(say.problem(problem)) : found ? say.whole : say.soFar(slots.length);
  const hasPlace = chosenPlace.value !== undefined || target.value < PACK.length;
  const isNoPuzzle = found && !kingmaker.accepts?.(found.deck);
  const isPlayable = (game: GameId) =>
    !(found?.ranksOnly && GAMES[game].rules.needsSuits) && !(isNoPuzzle && game === kingmaker.id);
  const notes = [...notices.map(say.notice), decks > 1 && say.several(decks)];
  const leftOut = [found?.ranksOnly && say.ranksOnly, isNoPuzzle && say.noPuzzle];
  const spoken = draft.value.text || problem ? [verdict, ...notes, ...leftOut].filter(Boolean).join(' ') : '';

  useEffect(() => {
    const timer = spoken ? setTimeout(() => host.announce(spoken), PAUSE) : undefined;
    return () => clearTimeout(timer);
  }, [spoken]);

  return (
    <Page title={shell.ownDeck} class="own-deck">
      <div class="deck-entry">
        <label for="deck-text">{say.label}</label>
        <label class="button">
          <FileUp aria-hidden="true" />
          {say.openFile}
          <input type="file" onChange={pick} />
        </label>
        <textarea
          id="deck-text"
          rows={4}
          placeholder="AS 10H Q♣ 7d …"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={refusal !== undefined}
          aria-describedby="deck-verdict"
          value={draft.value.text}
          onInput={(event) => write(event.currentTarget.value)}
          onDrop={drop}
        />
      </div>
      <div class="stack deck-table">
        <Spread />
        <div class="deck-status">
          <div id="deck-verdict">
            <p class={problem ? 'problem' : found ? 'deck-whole' : 'muted'}>{verdict}</p>
            {notes.map((note) => note && <p key={note}>{note}</p>)}
          </div>
          <UndoTools />
        </div>
        {chosenPlace.value === undefined ? <SlipOffers /> : <PlaceTools place={chosenPlace.value} />}
        {hasPlace && <Picker />}
        {slots.length > 0 && missing.length > 0 && missing.length <= MOST_MISSING && <MissingCards cards={missing} />}
      </div>
      <Choices legend={say.order} choices={ORDERS} chosen={order} label={(each) => each && say.orders[each]} />
      {found && (
        <div class="row deck-games">
          {GAME_IDS.filter(isPlayable).map((game, i) => (
            <a
              key={game}
              class={i === 0 ? 'button primary' : 'button'}
              href={makeGameLink(game, deckDeal(found.deck).name)}
            >
              {shell.playGame(games[game].name)}
            </a>
          ))}
          {leftOut.map(
            (note) =>
              note && (
                <p key={note} class="muted">
                  {note}
                </p>
              ),
          )}
        </div>
      )}
    </Page>
  );
}

/** Waits for the saved draft, which would otherwise replace whatever was typed first. */
export function Screen(): JSX.Element | null {
  const [ready, setReady] = useState(false);
  useEffect(() => void loaded.then(() => setReady(true)), []);
  return ready ? <OwnDeck /> : null;
}
