// Small things that a hurried player trips over.

import { BATTLE, CAMPAIGN, closeRidge, expect, file, type Player, test } from './support';

const stack = `${BATTLE}${[3, 4, 5].map((n) => `unit ${n}/9 infantry battalion of french men ${n}00\n`).join('')}`;

async function fillRows(player: Player, group: string, more: string, names: string[]) {
  for (const [i, name] of names.entries()) {
    if (i > 0) await player.button(more).click();
    await player.page.locator(`[name="${group}.${i}.name"]`).fill(name);
    await player.page.keyboard.press('Tab');
  }
}

test("a stack's loss is shown split before it is added, and five units leave the log in sight", async ({
  player,
  page,
}) => {
  await player.open('ridge.turns', stack);
  await player.form('Melee');
  await fillRows(player, 'attackers', 'Another attacker', ['3/9', '4/9', '5/9']);
  await fillRows(player, 'defenders', 'Another defender', ['1/88th', '2/88th']);
  await player.blank('Or one loss for all the attackers').fill('120');
  await expect(page.locator('.split')).toHaveText(
    '120 men split by strength: 3/9 loses 30, 4/9 loses 40, 5/9 loses 50.',
  );
  await expect(page.locator('.split')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.cm-line').last()).toBeInViewport();
  if (process.env.ADJUTANT_SHOTS) await page.screenshot({ path: `${process.env.ADJUTANT_SHOTS}/stack.png` });
  await player.button('Add').click();
  await player.added('melee 3/9 loss 30, 4/9 loss 40, 5/9 loss 50 vs 1/88th, 2/88th');
});

test('a refused melee puts the cursor on the missing winner, and its refusal ends with the game', async ({
  player,
  page,
}) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Melee');
  await fillRows(player, 'attackers', '', ['1/9']);
  await fillRows(player, 'defenders', '', ['2/88th']);
  await page.locator('[name="defenders.0.surrounded"]').check();
  await player.button('Add').click();
  await expect(player.outcome).toContainText('Not added');
  await expect(page.getByLabel('Winner')).toBeFocused();
  await player.form('End the game');
  await player.button('Add').click();
  await expect(player.outcome).toHaveText([/^Added end/]);
});

test("a campaign's forms speak of the campaign", async ({ player, page }) => {
  await player.open('war.turns', `${CAMPAIGN}turn 1\n`);
  await player.form('Roll-call');
  const policies = await page.getByLabel('Policy').locator('option').allTextContents();
  expect(policies.filter((policy) => /^(draft|usct)$/i.test(policy))).toEqual(['Draft', 'USCT']);
  await page.getByLabel('Side').selectOption('union');
  await page.getByLabel('Policy').selectOption('draft');
  await player.button('Add').click();
  await expect(player.outcome).toContainText(/Not added.*“Yes”/);
  await expect(player.outcome).not.toContainText('expected');
  await player.form('Capture');
  await expect(page.locator('[name="captive.0.way"]')).toHaveCount(0);
});

test('an entry tells what is left, and each thing once', async ({ player, page }) => {
  await player.open('ridge.turns', `${BATTLE}turn 2 "10:30"\nturn 3 "10:45"\n`);
  await player.form('Fire');
  await player.enter('1/9', '2/88', '25');
  await expect(page.locator('.changes li')).toHaveText(['2/88th has 375 men left', 'allied infantry lost 0 → 25']);
  await player.form('Next turn');
  await expect(player.blank('Time or date')).toHaveValue('11:00');
});

test("an entry's warning is beside it, and not again under the log", async ({ player, page }) => {
  await player.open('war.turns', `${CAMPAIGN}turn 1\n`);
  await player.form('Move');
  await player.enter('US1IN', 'Cario');
  await player.added('move US1IN to Cario');
  if (process.env.ADJUTANT_SHOTS) await page.screenshot({ path: `${process.env.ADJUTANT_SHOTS}/warning.png` });
  await expect(page.locator('.left .messages li', { hasText: 'is taken for a square of its own' })).toHaveCount(1);
});

test('Enter starts a line although a completion is showing, and rival fixes name their brigades', async ({
  player,
  page,
}) => {
  const twins = ['One', 'Two']
    .map((n) => `unit art${n} "Detachment" battery of french guns 2 in "Brigade ${n}"\n`)
    .join('');
  await player.open('ridge.turns', BATTLE + twins);
  await player.typeAtEnd('fire "Detachment" at 1/8');
  await player.settled();
  await page.keyboard.type('8');
  await expect(page.locator('.cm-tooltip-autocomplete')).toBeVisible();
  await page.waitForTimeout(150); // CodeMirror ignores keys for a moment after it opens the list.
  await page.keyboard.press('Enter');
  await expect(page.locator('.cm-line').nth(-2)).toHaveText('fire "Detachment" at 1/88');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('th loss 5');
  await expect(page.locator('.text .fix')).toHaveText([/Brigade One/, /Brigade Two/]);
});

test('files are listed in the order of their turns, and New file proposes the next', async ({ player, page }) => {
  const turns = [11, 3, 10, 2].map((n) => file(`turn${n}.turns`, `turn ${n}\n`));
  await player.give(player.button(/^Open a log/), [...turns, file('war.turns', `${CAMPAIGN}include "turn*.turns"\n`)]);
  await expect(player.blank('File').locator('option')).toHaveText([
    'war.turns',
    ...[2, 3, 10, 11].map((n) => `turn${n}.turns`),
  ]);
  await player.button('New file').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('turn12.turns');
});

test('a code can be copied after a change of tab, and is checked as it was printed', async ({ player }) => {
  await player.open('war.turns', `${CAMPAIGN}turn 1\n`);
  await player.tab('Publish');
  await player.downloaded(() => player.button('Download the zip').click());
  await expect(player.report).toContainText(/not sealed/i);
  await player.button('Seal to turn 1').click();
  await player.tab('Score');
  await player.tab('Publish');
  await player.blank('The code').fill(`Sealed to turn 1: ${await player.copied('Copy the code')}.`);
  await expect(player.report).toContainText('The code vouches for this log');
  await player.blank('The code').fill('0000-'.repeat(8).slice(0, -1));
  await expect(player.report.locator('.disputed')).toContainText('NOT');
});

test('drafts can be told apart, one step makes one, and an old error goes', async ({ player, page }) => {
  await player.give(player.button(/^Open a log/), file('film.turns', Buffer.from([0, 1, 2, 0, 0, 255, 0])));
  await expect(player.notice).toBeVisible();
  await closeRidge(player);
  await expect(player.notice).toHaveCount(0);
  page.on('dialog', (dialog) => dialog.accept());
  for (let time = 0; time < 2; time++) {
    await player.settled();
    await player.button('Open as a log').click();
    await expect(player.verdict).toContainText('Defeat in detail');
    await player.reload();
    await page.goBack();
    await expect(player.blank('Title')).toHaveValue('The Ridge');
  }
  await player.button('adjutant: the first page').click();
  await expect(page.locator('.drafts li')).toHaveText([/The Ridge, ended in turn 30: Defeat in detail/]);
});

test("the manual's link works each time, and Back only closes it", async ({ player, page }) => {
  await player.card('Start from a scenario');
  await player.button('Manual').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption('rules');
  const article = page.locator('.manual article');
  for (let time = 0; time < 2; time++) {
    await article.locator('[data-to="when-a-turn-closes"]').first().click();
    await expect(article.locator('[data-anchor="when-a-turn-closes"]')).toBeInViewport();
  }
  await page.goBack();
  await expect(article).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Start from a scenario' })).toBeVisible();
});

test('Close fits a small screen, and a change of club keeps a result that it has too', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await closeRidge(player);
  const result = page.locator('[name="result.0.result"]');
  await result.selectOption('major-victory 1');
  await player.settled();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  if (process.env.ADJUTANT_SHOTS) await page.screenshot({ path: `${process.env.ADJUTANT_SHOTS}/close.png` });
  await expect(player.button('Copy summary')).toBeInViewport({ ratio: 1 });
  const overflow = (tables: Element[]) => tables.map((table) => table.scrollWidth - table.clientWidth).filter(Boolean);
  expect(await player.report.locator('.table').evaluateAll(overflow)).toEqual([]);
  await page.getByLabel('Club').first().selectOption({ index: 1 });
  await player.settled();
  await expect(result).toHaveValue('major-victory 1');
});
