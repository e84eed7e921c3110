import { BATTLE, expect, file, type Player, test } from './support';

async function sealRidge(player: Player, more = '') {
  await player.open('ridge.turns', BATTLE + more);
  await player.tab('Seal');
  await player.button(/^Seal to turn/).click();
  await expect(player.report).toContainText('Added a seal');
}

test('Undo asks before it removes a seal', async ({ player, page }) => {
  await sealRidge(player);
  await player.button('Undo').click();
  await player.button('Cancel').click();
  await player.text.focus();
  await page.keyboard.press('Control+z');
  await player.button('Cancel').click();
  await expect(player.text).toContainText('salt');
  await player.button('Undo').click();
  await player.button('Remove the seal').click();
  await expect(player.text).not.toContainText('salt');
  await expect(player.button('Copy the code')).toHaveCount(0);
  await player.button('Redo').click();
  await expect(player.text).toContainText('salt');
});

test('a setting asks before it breaks a seal, and a broken seal is plain to see', async ({ player, page }) => {
  await sealRidge(player, 'turn 2\n');
  await player.tab('Settings');
  await player.blank('men-per-gun').fill('50');
  await player.button('Write it into the log').click();
  await player.button('Cancel').click();
  await expect(player.text).not.toContainText('men-per-gun');
  await player.button('Write it into the log').click();
  await player.button('Break the seal').click();
  await expect(page.locator('.broken-seal')).toBeInViewport({ ratio: 1 });
  await player.tab('Score');
  await page.getByRole('slider').fill('1');
  await expect(player.report).toContainText('after turn 1');
  await expect(player.report).toContainText('SEAL BROKEN');
  await expect(page.locator('.broken-seal')).toBeVisible();
  await player.typeAtEnd('Ney killed');
  await expect(player.verdict).toContainText('1 error');
  await player.reload();
  await expect(page.locator('.broken-seal')).toBeVisible();
});

test('a guess asks before it breaks a seal, and only then', async ({ player, page }) => {
  await sealRidge(player, 'leader Hill general of allied  # guess: his rank\nturn 2  # guess: the turn\n');
  await player.tab(/^To confirm/);
  const guesses = page.locator('.guesses > li');
  await guesses.last().getByRole('button', { name: 'Confirm' }).click();
  await expect(guesses).toHaveCount(1);
  await player.settled();
  await guesses.getByRole('combobox').selectOption('marshal');
  await player.button('Confirm').click();
  await expect(page.getByRole('dialog')).toContainText('This breaks the seal');
});

test("a broken seal is plain to see in a comparison and in a club's table", async ({ player, page }) => {
  await sealRidge(player, 'player Ames of french\nfire guns at 1/88th loss 25\nend draw\n');
  const sealed = await player.savedText();
  const logs = [file('changed.turns', sealed.replace('loss 25', 'loss 52')), file('sealed.turns', sealed)];
  await player.button(/first page/).click();
  await player.card('Compare two logs');
  await player.give(player.button('Choose files').first(), logs);
  await expect(page.locator('.broken-seal')).toBeVisible();
  await player.button(/first page/).click();
  await player.card("Make a club's table");
  await player.give(player.button('Choose files'), logs.slice(0, 1));
  await expect(page.locator('.broken-seal')).toBeVisible();
});

test('a sealed game is dated without breaking its seal', async ({ player, page }) => {
  await sealRidge(player, 'end draw\n');
  await player.form('Date');
  await player.blank('Finished on').fill('2026-03-14');
  await page.keyboard.press('Enter');
  await player.added('date 2026-03-14');
  await expect(player.verdict).toContainText('No errors');
  await expect(page.locator('.broken-seal')).toHaveCount(0);
});
