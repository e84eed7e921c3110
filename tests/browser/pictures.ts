// Retakes the manual's pictures.

import { readFileSync } from 'node:fs';
import { closeRidge, expect, inRoot, type Player, test } from './support';
import { Workbook } from './workbook';

async function take(player: Player, name: string) {
  await player.settled();
  await player.page.screenshot({ path: inRoot('docs/pictures', `${name}.png`) });
}

test('closing a game', async ({ player, page }) => {
  await take(player, 'home');
  await closeRidge(player);
  await expect(player.report).toContainText('allied 3.00');
  await page.evaluate(() => scrollTo(0, 0));
  await take(player, 'close');
});

test('recording a turn', async ({ player, page }) => {
  await player.open('ligny.turns', readFileSync(inRoot('samples/ligny.turns'), 'utf8').split(/^turn 22/m)[0]);
  await player.form('Fire');
  await player.enter('art garde', '1/29', '25');
  await player.added('fire');
  await player.enter('grenadiers');
  await page.keyboard.type('inf');
  await take(player, 'record');
});

test('the season', async ({ player, page }) => {
  await player.card("Make a club's table");
  await player.button('Try a sample season').click();
  await player.report.getByText('Promotions').waitFor();
  await player.settled();
  await page.screenshot({ path: inRoot('docs/pictures/season.png') });
});

test('the map', async ({ player, page }) => {
  await player.card('Valdesueño');
  await player.button('Score the battle').click();
  await player.tab('Map');
  await player.button('Enlarge').click();
  await page.getByRole('slider').fill('7');
  await take(player, 'map');
});

test("an umpire's week", async ({ player }) => {
  const book = new Workbook();
  book.Notes = [];
  await player.card('Start a campaign');
  await player.blank("The campaign's name").fill('The Invented War');
  await player.give(player.button('Choose files'), book.file);
  await player.button('Start the log').click();
  book.fight(1, 'Dover Heights', 'Dover', ['US4IN', 100], ['CS4IN', 450]);
  book.row('US4IN').Square = 'Dover';
  book.row('US9IN').Men = 2950;
  await player.tab('Publish');
  await player.tab('Spreadsheet');
  await player.give(player.button('Choose files'), book.file);
  await expect(player.button('Add to the log')).toBeEnabled();
  await take(player, 'desk');
});
