import { PACK } from '../../src/cards/card.ts';
import { parseDeal } from '../../src/cards/deal.ts';
import { GAME_IDS } from '../../src/games/names.ts';
import { button, expect, expectAccessible, expectOutcome, status, test, WON } from './fixtures.ts';

const { deck } = parseDeal(WON);
const box = (page) => page.getByRole('textbox');
const cardsIn = (page, name) => page.getByRole('list', { name }).getByRole('img');
const playLink = (page, game) => page.getByRole('main').getByRole('link', { name: `Play ${game}` });
const linkedDeck = async (page) => parseDeal((await playLink(page, 'Clock').getAttribute('href')).split('/')[2]).deck;
const upload = (page, buffer) =>
  page.getByLabel('Open a file').setInputFiles({ name: 'deck.txt', mimeType: 'text/plain', buffer });

test.beforeEach(({ page }) => page.goto('#/deck'));

test.describe('a deck is typed', () => {
  test('shows cards as they are typed, and marks the repeated and the missing', async ({ page }) => {
    await box(page).fill('as 10♥ queen of club');
    await box(page).press('s');
    for (const [place, name] of ['Ace of Spades', 'Ten of Hearts', 'Queen of Clubs'].entries())
      await expect(cardsIn(page, 'Cards read').nth(place)).toHaveAccessibleName(name);
    await expect(box(page)).toHaveAccessibleDescription('3 of 52 cards.');
    await expect(box(page)).toHaveAttribute('aria-invalid', 'false');

    await box(page).fill(deck.join(' ').replace('7H', '7D'));
    await expect(page.getByRole('img', { name: 'Seven of Diamonds, repeated' })).toHaveCount(2);
    await expect(cardsIn(page, 'Missing')).toHaveAccessibleName('Seven of Hearts');
    await expect(status(page)).toHaveText(/Line 1: 7D appears twice, and 7H is missing/);
    await expect(playLink(page, 'Clock')).toHaveCount(0);

    await box(page).fill('AS KH <b>');
    await expect(box(page)).toHaveAccessibleDescription('2 of 52 cards.');
    await box(page).press('Space');
    await expect(box(page)).toHaveAccessibleDescription(/"<b>" is not a card/);
  });

  test('offers only the games that a deck can be played in, and says why', async ({ page }) => {
    await box(page).fill(deck.map(([rank]) => rank).join(''));
    await expect(page.getByRole('main').getByRole('link')).toHaveCount(GAME_IDS.length - 1);
    await expect(playLink(page, "Grandfather's Clock")).toHaveCount(0);
    await expect(page.locator('.deck-games')).toContainText('needs suits');
    // Suit by suit, every hour's bottom card is its own.
    await box(page).fill(PACK.toSorted((a, b) => a[1].localeCompare(b[1])).join(' '));
    await expect(status(page)).toContainText('Kingmaker cannot be won with this deck');
    await expect(page.getByRole('main').getByRole('link')).toHaveCount(GAME_IDS.length - 1);
    await expect(playLink(page, 'Kingmaker')).toHaveCount(0);
  });

  test('plays a pasted deck under a link of its own, and keeps the text', async ({ page }) => {
    await box(page).fill(deck.join(', '));
    await expectAccessible(page);
    await playLink(page, 'Clock').click();
    await expectOutcome(page, 'playing');
    expect(parseDeal(page.url().split('/').at(-1)).deck).toEqual(deck);
    await page.goBack();
    await expect(box(page)).toHaveValue(deck.join(', '));
    await playLink(page, "Grandfather's Clock").click();
    await expect(page).toHaveURL(/#\/grandfather\/deck:[A-Za-z]{52}$/);
    await expectOutcome(page, 'playing');
  });
});

test.describe('a deck is tapped in, opened and kept', () => {
  test('takes a pack by tapping, and forgives a double tap or a wrong one', async ({ page }) => {
    await page.getByRole('radio', { name: 'Hearts' }).check();
    await button(page, 'Ten of Hearts').dblclick();
    await button(page, 'Ace of Hearts').click();
    await button(page, 'Take back').click();
    await button(page, 'Start again').click();
    await expect(box(page)).toHaveValue('');
    await button(page, 'Take back').click();
    await expect(box(page)).toHaveValue('10♥ ');

    const rest = deck.filter((card) => card !== 'TH');
    await box(page).fill(`${rest.join(' ')} # one to go`);
    await button(page, 'Ten of Hearts').click();
    expect(await linkedDeck(page)).toEqual([...rest, 'TH']);
  });

  test('refuses a huge or binary file, and keeps what was typed', async ({ page }) => {
    await box(page).fill('AS KH');
    await upload(page, Buffer.alloc(2e6, 'A'));
    await expect(box(page)).toHaveAccessibleDescription(/limit is 1 MB/);
    await upload(page, Buffer.from('PK\x03\x04\0\0\0'));
    await expect(box(page)).toHaveAccessibleDescription(/not a text file/);
    await expect(box(page)).toHaveValue('AS KH');
  });

  test('reads a UVa file bottom card first and says so, until told otherwise', async ({ page }) => {
    await upload(page, Buffer.from(`\ufeff${deck.toReversed().join(' ')}\r\n#\r\n`, 'utf16le'));
    await expect(page.getByRole('radio', { name: 'Bottom card first' })).toBeChecked();
    await expect(box(page)).toHaveAccessibleDescription(/UVa file/);
    expect(await linkedDeck(page)).toEqual(deck);
    await page.getByRole('radio', { name: 'Top card first' }).check();
    await expect.poll(() => linkedDeck(page)).toEqual(deck.toReversed());
  });

  test('marks every fault on its own card, and keeps the draft through a reload', async ({ page }) => {
    const draft = deck.with(2, '7X').with(20, deck[40]).with(30, 'Q').join('\n');
    await box(page).fill(draft);
    await page.getByRole('radio', { name: 'Bottom card first' }).check();
    await page.reload();
    await expect(box(page)).toHaveValue(draft);
    await expect(page.getByRole('radio', { name: 'Bottom card first' })).toBeChecked();
    const cards = cardsIn(page, 'Cards read');
    await expect(cards.nth(2)).toHaveAccessibleName('7X, not a card');
    await expect(cards.nth(30)).toHaveAccessibleName('Queen, no suit');
    for (const place of [20, 40]) await expect(cards.nth(place)).toHaveAccessibleName(/, repeated$/);
    await expect(cardsIn(page, 'Missing')).toHaveCount(3);
  });
});

const place = (page, number) => page.getByRole('radio', { name: new RegExp(`^Card ${number}:`) });

test('a wrong card is replaced where it lies, and Play is then in sight', async ({ page }) => {
  await box(page).fill(deck.with(deck.indexOf('3D'), '3H').join(' '));
  await place(page, deck.indexOf('3D') + 1).click();
  await page.getByRole('radio', { name: 'Diamonds', exact: true }).check();
  await button(page, 'Three of Diamonds').click();
  expect(await linkedDeck(page)).toEqual(deck);
  await expect(playLink(page, 'Clock')).toBeInViewport({ ratio: 1 });
});

test('the missing card is offered for the place of a doubled one', async ({ page }) => {
  await box(page).fill(deck.with(deck.indexOf('3D'), '3H').join(' '));
  await button(page, `Make card ${deck.indexOf('3D') + 1} the Three of Diamonds`).click();
  expect(await linkedDeck(page)).toEqual(deck);
});

test('starting again goes back to the usual order', async ({ page }) => {
  await box(page).fill('AS KH ');
  await page.getByRole('radio', { name: 'Bottom card first' }).check();
  await button(page, 'Start again').click();
  await expect(page.getByRole('radio', { name: 'Top card first' })).toBeChecked();
});

test('half a deck, with its gap, comes back after the tab is closed', async ({ page, context }) => {
  await box(page).fill('AS KH 2C ');
  await place(page, 2).click();
  await button(page, 'Remove').click();
  await page.close();
  const again = await context.newPage();
  await again.goto('#/deck');
  await expect(box(again)).toHaveValue('A♠ 2♣ ');
  await expect(again.getByRole('radio', { name: 'Card 2: empty' })).toBeChecked();
});
