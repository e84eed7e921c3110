import { BATTLE, CAMPAIGN, expect, test } from './support';

test('a shot takes a few keys, tells what it changed, and can be undone', async ({ player, page }) => {
  await player.open('ridge.turns', `${BATTLE}fire 1/88th at 1/9 loss 4,000\n`);
  await page.keyboard.press('Alt+1');
  await player.enter('batt', 'conn', '25');
  await player.added('fire guns at 1/88th loss 25');
  await player.enter('legere', 'rang', '6400');
  // 6,425 of 32,000 is worn, and 1.6 times the enemy's 4,000.
  await expect(player.outcome).toContainText(/Now available.*minor victory for french/);
  await expect(player.text).toContainText('fire 1/9 at 1/88th loss 6400');
  await player.button('Undo this entry').click();
  await expect(player.text).not.toContainText('6400');
  await expect(player.text).toContainText('loss 25');
});

test("pickers show the game's names, and only what is in play on the right side", async ({ player, page }) => {
  await player.open('ridge.turns', `${BATTLE}withdraw 2/88th\n`);
  await player.form('Fire');
  await page.keyboard.type('ombre');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^1\/9e Légère9,000 men · Brigade Ombre/]);
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^Connaught Rangers/]);
});

test('entries typed faster than they are checked all land, and a refused one is kept', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Fire');
  const release = await player.hold('add');
  await player.enter('batt', 'conn', '11', 'batt', '2/88', '500', 'conn', 'leg', '13');
  await page.keyboard.type('ba');
  await release();
  await expect(player.text).toContainText('fire 1/88th at 1/9 loss 13');
  await expect(player.text).toContainText('fire guns at 1/88th loss 11');
  await page.keyboard.press('Escape');
  await player.button('Put it back in the form').click();
  await expect(player.blank('Loss')).toHaveValue('500');

  await player.enter('');
  await expect(page.locator('.refused')).toBeVisible();
  await player.enter('leg', 'conn', '14');
  await expect(player.text).toContainText('fire 1/9 at 1/88th loss 14');
  await expect(page.locator('.refused')).toContainText('loss 500');
});

test('Ctrl+Z in an empty form takes back the last entry', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Fire');
  await player.enter('batt', 'conn', '11');
  await player.added('fire');
  await page.keyboard.press('Control+z');
  await expect(player.outcome).toContainText('Taken back');
  await expect(player.text).not.toContainText('loss 11');
});

test('an entry that does not hold is not added', async ({ player }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Fire');
  await player.enter('batt', '2/88', '500');
  await expect(player.outcome).toContainText('Not added');
  await expect(player.outcome).toContainText('400');
  await player.button('Dismiss').click();
  await player.form('Declare');
  await player.page.getByLabel('Result').selectOption('major-victory');
  await player.enter('', 'fre');
  await player.button('Add it all the same').click();
  await expect(player.verdict).toContainText('1 finding');
  await expect(player.text).not.toContainText('loss 500');
});

test("each of a battle's forms writes its line", async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Melee');
  await player.enter('1/9', '10', '2/88');
  await page.getByLabel('Surrounded').last().check();
  await page.getByLabel('Winner').selectOption('french');
  await player.button('Add').click();
  await player.added('melee 1/9 loss 10 vs 2/88th surrounded winner french');
  await player.form('Capture');
  await player.enter('batt');
  await page.getByLabel('How').selectOption('melee');
  await player.enter('', 'conn');
  await player.added('capture guns melee by 1/88th');
  await player.form('Leader casualty');
  await player.enter('ney', 'w');
  await player.added('casualties Ney wounded');
  await player.form('Objective');
  await player.enter('hill', 'f');
  await player.added('take Hill by french');
  await player.form('Next turn');
  await player.enter('');
  await player.added('turn 2');
  await player.form('Totals');
  await player.enter('all', '900', '', '2', '');
  await player.added('totals allied infantry 900 guns 2');
  await expect(player.verdict).toContainText('Bonus points: french 1.00, allied 2.00');
});

test("each of a campaign's forms writes its line", async ({ player, page }) => {
  await player.open('war.turns', CAMPAIGN);
  await player.form('First turn');
  await player.enter('');
  await player.added('turn 1');
  await player.form('Battle');
  await player.enter('us1', '300', 'cs1', '600', 'u');
  await player.added('battle US1IN loss 300 vs CS1IN loss 600 winner union');
  await player.form('City');
  await player.enter('cai', 'u');
  await player.added('take Cairo by union');
  await player.form('Vote');
  await player.enter('u', 'd', '4', '3');
  await player.added('vote union draft yes 4 no 3');
  await player.form('Roll-call');
  await player.enter('u');
  await page.getByLabel('Policy').selectOption('usct');
  await page.getByRole('combobox', { name: 'Yes' }).focus();
  await player.enter('ames');
  await player.button('Add').click();
  await player.added('vote union usct yes Ames');
});
