// What a form submits is what it shows, and a slip of the hand costs nothing.

import { BATTLE, CAMPAIGN, closeRidge, expect, file, type Player, scenario, startScenario, test } from './support';

const CONGRESS = `${CAMPAIGN}player Cole of union party war-democrat
appoint Cole congressman NY
player Dunn of confederate party nationalist
appoint Dunn congressman VA
turn 1
`;

async function beginRollCall(player: Player) {
  await player.open('war.turns', CONGRESS);
  await player.form('Roll-call');
  await player.page.getByLabel('Side').selectOption('union');
  await player.page.getByLabel('Policy').selectOption('usct');
  await player.picker('Yes').fill('Ames');
}

test('a name that is typed in full is taken without Enter', async ({ player, page }) => {
  await beginRollCall(player);
  await player.picker('No').fill('cole');
  await player.button('Add').click();
  await player.added('vote union usct yes Ames no Cole');

  await player.form('City');
  await player.picker('City').fill('Cairo');
  await page.getByLabel('Taken by').selectOption('union');
  await player.picker('With').fill('us1in');
  await player.button('Add').click();
  await player.added('take Cairo by union with US1IN');
});

test('Add stops at a name that is only begun', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Melee');
  await player.enter('1/9', '10', '2/88');
  await page.getByLabel('Winner').selectOption('french');
  await player.button('Another defender').click();
  await page.keyboard.type('Connaught');
  await player.blank('Loss').first().click();
  await player.button('Add').click();
  await expect(player.picker('Defender').last()).toBeFocused();
  await expect(player.picker('Defender').last()).toHaveValue('Connaught');
  await page.getByRole('option', { name: /^Connaught/ }).click();
  await player.button('Add').click();
  await player.added('melee 1/9 loss 10 vs 2/88th, 1/88th winner french');
});

test('Add stops at a target that a change of firer has put on the wrong side', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Fire');
  await player.enter('batt', 'conn');
  await page.keyboard.type('25');
  await player.picker('Firer').fill('2/88th');
  await player.blank('Loss').focus();
  await expect(player.picker('Target')).toHaveValue('1/88th');
  await expect(player.picker('Target')).toHaveAttribute('aria-invalid', 'true');
  await player.button('Add').click();
  await expect(player.picker('Target')).toBeFocused();
  await player.enter('leg', '');
  await player.added('fire 2/88th at 1/9 loss 25');
  await expect(player.outcome).toHaveCount(1);
});

test('Add stops at a policy or a voter that a change of side has taken away', async ({ player, page }) => {
  await beginRollCall(player);
  await page.getByLabel('Side').selectOption('confederate');
  await expect(page.getByLabel('Policy').locator(':checked')).toHaveText('Choose again…');
  await player.button('Add').click();
  await expect(page.getByLabel('Policy')).toBeFocused();
  await page.getByLabel('Policy').selectOption('draft');
  await player.button('Add').click();
  await expect(player.picker('Yes')).toBeFocused();
  await player.enter('dunn');
  await player.button('Add').click();
  await player.added('vote confederate draft yes Dunn');
});

test('a tick covers only its own warning', async ({ player, page }) => {
  await closeRidge(player);
  const agree = (label: string) => page.getByLabel('Agreed or conceded').selectOption({ label });
  await agree('Major victory, won by french');
  await expect(player.report).toContainText('“Reason” is needed');
  await page.getByLabel('I have checked').check();
  await expect(player.button('Copy summary')).toBeEnabled();
  await agree('Minor victory, won by french');
  await expect(page.getByLabel(/I have checked.*gives a minor victory/)).not.toBeChecked();
  await expect(player.button('Copy summary')).toBeDisabled();
  await agree('No: as the figures give it');
  await expect(player.button('Copy summary')).toBeEnabled();
});

test('half a side or half a pair is not passed over in silence', async ({ player, page }) => {
  page.on('dialog', (dialog) => dialog.accept());
  await player.card('Start from a scenario');
  await player.give(player.button('Choose files'), [...scenario('.scn').slice(0, 1), ...scenario('.oob')]);
  await page.getByText('Other sides than').click();
  await player.blank('One side').fill('north');
  await expect(page.locator('.given')).toContainText('needs both its name and its nations');
  await expect(player.button('Start the log')).toHaveCount(0);
  await player.button(/first page/).click();
  await player.card("Make a club's table");
  await page.getByText('One player under two names').click();
  await player.blank('This name').fill('Amesy');
  await expect(page.locator('.given')).toContainText('counts only once it has both halves');
});

test('a double click confirms one guess', async ({ player, page }) => {
  await startScenario(player);
  const groups = page.locator('.guesses > li');
  const before = await groups.count();
  const confirm = groups.first().getByRole('button', { name: 'Confirm' });
  await confirm.click();
  await expect(groups).toHaveCount(before - 1);
  await player.settled();
  // The second click of the pair, which comes once the next guess has moved up.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await player.settled();
  await player.button('Undo').click();
  await expect(groups).toHaveCount(before);
});

test('a double click writes one setting, and adds one turn', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.tab('Settings');
  await player.blank('men-per-gun').fill('50');
  await player.button('Write it into the log').dblclick();
  await expect(player.text).toContainText('set men-per-gun 50');
  await player.form('Next turn');
  await player.button('Add').click();
  await player.added('turn 2');
  await player.button('Undo this entry').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await player.savedText()).toBe(`${BATTLE.replace('nhwc\n', 'nhwc\nset men-per-gun 50\n')}turn 2\n`);
});

test('confirming the loss values confirms them', async ({ player, page }) => {
  await startScenario(player, 'tiller');
  const groups = page.locator('.guesses > li');
  await groups.filter({ hasText: 'The loss values' }).getByRole('button', { name: 'Confirm' }).click();
  await expect(groups.filter({ hasText: 'The loss values' })).toHaveCount(0);
  const log = await player.savedText();
  expect(log).toContain('loss-points of french guns 8\n');
  expect(log).not.toMatch(/loss-points.*unconfirmed/);
});

test('an answer that is chosen for a guess holds until it is confirmed', async ({ player, page }) => {
  await startScenario(player);
  const commander = page.locator('.guesses > li').filter({ hasText: "The army's commander" });
  await commander.getByRole('combobox').selectOption('he is not');
  await player.tab('Score');
  await player.reload();
  await player.tab(/^To confirm/);
  await expect(commander.getByRole('combobox')).toHaveValue('he is not');
  await commander.getByRole('button', { name: 'Confirm' }).click();
  await expect(commander).toHaveCount(0);
  expect(await player.savedText()).not.toContain('commands army');
});

test("a field's own undo comes first, and each entry that is taken back is named", async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('');
  await page.keyboard.type('# typed');
  await player.form('Fire');
  for (const loss of ['11', '12', '13']) {
    await player.enter('batt', 'conn', loss);
    await player.added(`fire guns at 1/88th loss ${loss}`);
  }
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(player.outcome.locator('p')).toHaveText([/^Taken back .* 13$/, /^Taken back .* 12$/]);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(player.notice).toContainText('no entry to take back');
  await expect(player.text).toContainText('# typed');

  await player.enter('batt', 'conn', '14');
  await player.added('fire');
  await player.blank('Loss').pressSequentially('77');
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+z');
  await expect(player.blank('Loss')).toHaveValue('77');
  await expect(player.text).toContainText('loss 14');
});

test("a field's undo does not spill over into the log", async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('');
  await page.keyboard.type('# typed');
  await player.blank('Loss').pressSequentially('7');
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('Control+z');
  expect(await player.savedText()).toBe(`${BATTLE}# typed`);
});

test('a refusal keeps its words, and putting it back loses nothing', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Fire');
  await player.enter('batt', 'conn', '99999');
  const words = await page.locator('.refused .messages').innerText();
  expect(words).toContain('99,999');
  await player.enter('leg', 'conn', '14');
  await expect(player.text).toContainText('loss 14');
  await expect(page.locator('.refused .messages')).toHaveText(words, { useInnerText: true });

  await player.blank('Loss').fill('55');
  await player.button('Put it back in the form').click();
  await expect(player.blank('Loss')).toHaveValue('99999');
  await player.button('Put it back in the form').click();
  await expect(player.blank('Loss')).toHaveValue('55');
});

test('an entry for a file that nothing includes is refused in plain words', async ({ player, page }) => {
  await player.give(player.button(/^Open a log/), file('ridge.turns', BATTLE));
  await player.button('New file').click();
  await player.button('OK').click();
  await player.form('Next turn');
  await player.button('Add').click();
  await expect(page.locator('.refused')).toContainText('turns/turn1.turns');
  await expect(page.locator('.refused')).not.toContainText('Already in');
});
