// Retakes the manual's pictures.

import { readFileSync } from 'node:fs';
import { closeRidge, expect, inRoot, type Player, test } from './support';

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
