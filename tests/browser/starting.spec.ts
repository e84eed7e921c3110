import { readFileSync } from 'node:fs';
import { BATTLE, closeRidge, expect, file, inRoot, scenario, test } from './support';

test('a finished game goes from the form to a post, and to an ordinary log', async ({ player }) => {
  await closeRidge(player);
  // 19,000 of 68,000 is worn, and 2.71 times the enemy's 7,000.
  await expect(player.report).toContainText('Defeat in detail won by allied');
  await expect(player.report).toContainText('french 0.00, allied 3.00');
  await player.blank('Infantry lost').nth(1).fill('8,000');
  await expect(player.report).toContainText('Major victory for allied');
  await player.settled();
  const post = await player.copied('Copy summary');
  expect(post).toContain('[b]Major victory for allied');
  expect(post.trim().split('\n').length).toBeLessThanOrEqual(5);

  await player.blank('Men at the start').first().fill('68.000');
  await expect(player.report).toContainText('“Men at the start” must be a whole number');
  await player.blank('Men at the start').first().fill('68000');
  await expect(player.report).toContainText('Major victory');
  await player.button('Open as a log').click();
  await expect(player.text).toContainText('capture 3 infantry battalions by allied surrounded');
  const saved = await player.downloaded(() => player.button('Save').click());
  expect(saved.name).toBe('the-ridge.turns');
});

test('an ACWGC game is closed from its Victory Dialog', async ({ player, page }) => {
  await player.card('Close a finished game');
  await page.getByLabel('Club').selectOption('tiller acwgc');
  await page.getByLabel('It counts for').selectOption({ label: 'union' });
  await player.blank('Players').first().fill('Ames');
  await player.blank('Players').last().fill('Bell');
  const figures = {
    'Turns played': '30',
    Total: '1,250',
    'Major defeat': '-600',
    'Minor defeat': '-100',
    'Minor victory': '500',
    'Major victory': '1100',
  };
  for (const [label, figure] of Object.entries(figures)) await player.blank(label).fill(figure);
  await expect(player.report).toContainText('9.40 to each union player, 6.60 to each confederate player');
});

test('a scenario comes in with its guesses to confirm', async ({ player, page }) => {
  await player.card('Start from a scenario');
  await player.give(player.button('Choose files'), scenario('.scn').slice(0, 1));
  await expect(player.report).toContainText('is still needed');
  await player.give(player.button('Choose files'), scenario('.oob'));
  await player.button('Start the log').click();
  const groups = page.locator('.guesses > li');
  await expect(groups.first()).toContainText('A full map');
  await player.settled();
  const before = await groups.count();
  await groups.first().getByRole('button', { name: 'Confirm' }).click();
  await expect(groups).toHaveCount(before - 1);
  await player.settled();
  await groups
    .getByLabel(/^Change /)
    .and(page.locator(':visible'))
    .first()
    .selectOption('he is not');
  await groups.filter({ hasText: "The army's commander" }).getByRole('button', { name: 'Confirm' }).click();
  await expect(groups).toHaveCount(before - 2);
  const log = (await player.downloaded(() => player.button('Save').click())).bytes.toString();
  expect(log).toContain('guess: ');
  expect(log).not.toContain('commands army');
  expect(log).not.toContain('guess: a full map');
});

test('a campaign comes from sheets that are dropped or pasted', async ({ player, page }) => {
  const players = readFileSync(inRoot('samples/sheets/players.csv'), 'utf8');
  const transfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'players.csv'));
    return data;
  }, players);
  await page.locator('main').dispatchEvent('drop', { dataTransfer: transfer });
  await expect(player.report).toContainText('5 players');
  await page
    .getByLabel('Or paste cells')
    .fill('Unit\tMen\tCommander\nUS1IN\t4,000\tAnn Alder\nCS1IN\tmany\tDan Dunlin\n');
  await expect(player.report).toContainText('pasted cells 1, line 3');
  await page.getByLabel('Or paste cells').fill('Unit\tMen\tCommander\nUS1IN\t4,000\tAnn Alder\n');
  await expect(player.report).toContainText('1 unit');
  await player.blank("The campaign's name").fill('The Invented War');
  await player.button('Start the log').click();
  await expect(player.text).toContainText('men 4,000 co "Ann Alder"');
  await expect(player.verdict).toContainText('No errors');
});

test('a folder opens with its includes, and a log without them says what it needs', async ({ player, page }) => {
  await player.give(player.button(/^Open a folder/), inRoot('tests/fixtures/verdicts/missing-turn'));
  await expect(page.locator('.messages')).toContainText('turn2.turns.txt');
  await page.getByLabel('File', { exact: true }).selectOption('turns/turn3.turns');
  await expect(player.text).toContainText('turn 3');
  await player.button(/first page/).click();
  await player.open('war.turns', readFileSync(inRoot('tests/fixtures/verdicts/missing-turn/war.turns')));
  await expect(page.locator('.text .messages')).toContainText('open the folder that holds both');
});

test('two logs are compared, even under one name', async ({ player }) => {
  await player.card('Compare two logs');
  await player.give(
    player.button('Choose files').first(),
    file('game.turns', `${BATTLE}fire guns at 1/88th loss 25\n`),
  );
  await player.give(player.button('Choose files').last(), file('game.turns', `${BATTLE}fire guns at 1/88th loss 52\n`));
  await expect(player.report).toContainText('loss 52');
  await expect(player.report).toContainText('+27');
});

test("a club's table is made from many logs", async ({ player, page }) => {
  const game = (id: string, date: string, winner: string, loser: string) =>
    file(
      `${id}.turns`,
      `game "Game ${id}" id ${id} date ${date}\nrules acwgc\nside a\nplayer ${winner}\nside b\nplayer ${loser}\nturn 20\nend major-victory by a\n`,
    );
  await player.card("Make a club's table");
  await player.give(player.button('Choose files'), [
    game('g1', '2025-05-01', 'Ames', 'Bell'),
    game('g2', '2026-05-01', 'Amesy', 'Cole'),
  ]);
  await expect(player.report).toContainText('Amesy');
  await page.getByText('One player under two names').click();
  await player.blank('This name').first().fill('Amesy');
  await player.blank('counts as').first().fill('Ames');
  await expect(player.report.getByRole('row', { name: /Ames/ }).first()).toContainText('13.20');
  await player.blank('From').fill('2026');
  await expect(player.report).not.toContainText('Bell');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(player.blank('counts as').first()).toHaveValue('Ames');
  await expect(player.report).toContainText('Cole');
});

test('two logs are compared even if one cannot be scored', async ({ player }) => {
  const log = (loss: number) => `${BATTLE}fire guns at 2/88th loss ${loss}\nfire guns at 2/88th loss 360\n`;
  await player.card('Compare two logs');
  await player.give(player.button('Choose files').first(), [file('a.turns', log(35)), file('b.turns', log(53))]);
  for (const words of ['loss 35', 'loss 53', 'b.turns line 13']) await expect(player.report).toContainText(words);
  expect(await player.reportAs('Plain text')).toContain('loss 53');
});
