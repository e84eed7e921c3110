// From the closing form to the club's records.

import { readFileSync } from 'node:fs';
import { closeRidge, expect, file, inRoot, type Player, program, test } from './support';

const named = (player: Player, name: string) => player.page.locator(`[name="${name}"]`);

async function fill(player: Player, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await named(player, name).fill(value);
}

async function concede(player: Player, date: string, union: string, turns: string) {
  await named(player, 'game.0.club').selectOption('tiller acwgc');
  await player.settled();
  await fill(player, { 'game.0.played': turns, 'game.0.title': 'Shiloh' });
  await named(player, 'result.0.result').selectOption({ label: 'Major victory, won by union' });
  await expect(player.report).toContainText('to each union player');
  await player.settled();
  await player.button('Add to the season').click();
  await expect(player.notice).toContainText('“Finished on” is needed');
  await expect(named(player, 'game.0.date')).toHaveAttribute('type', 'date');
  await fill(player, { 'game.0.date': date, 'one.0.players': union, 'other.0.players': 'Birch' });
  await expect(player.report).toContainText('Birch');
  await player.settled();
  await player.button('Add to the season').dblclick();
  await expect(player.report).toContainText('Club standings');
  await player.settled();
}

test('Waterloo closes on two fronts, and the split is asked only once it matters', async ({ player, page }) => {
  await player.card('Close a finished game');
  await fill(player, { 'game.0.played': '44', 'one.0.men': '72,000', 'one.0.infantry': '4,000' });
  await named(player, 'other.0.allies').check();
  await player.button('Another army').click();
  for (const [row, [name, men, lost]] of [
    ['Anglo-Allied', '68,000', '17,000'],
    ['Prussian', '50,000', '7,000'],
  ].entries())
    await fill(player, {
      [`other-armies.${row}.name`]: name,
      [`other-armies.${row}.men`]: men,
      [`other-armies.${row}.infantry`]: lost,
    });
  await expect(player.report).toContainText('french v Anglo-Allied: defeat in detail won by french');
  await expect(page.getByText('What french lost to')).toHaveCount(0);

  await fill(player, { 'one.0.infantry': '25,000' });
  await player.report.getByRole('button', { name: /What french lost to Anglo-Allied/ }).click();
  await page.keyboard.type('6500');
  await player.reload();
  await expect(player.report).toContainText('french v Prussian: defeat in detail won by Prussian');
  expect(await player.copied('Copy summary')).toContain('defeat in detail won by french');
});

test('a message names its blank, and holds the post back', async ({ player, page }) => {
  await closeRidge(player);
  await named(player, 'one.0.guns').fill('');
  await page.getByLabel('Of what').selectOption('batteries');
  await expect(player.report).toContainText('“Guns lost” is needed for french');
  await expect(player.button('Copy summary')).toBeDisabled();
  await player.report.getByRole('button', { name: /Guns lost/ }).click();
  await page.keyboard.type('18');
  await expect(player.button('Copy summary')).toBeEnabled();
  expect(await player.copied('Copy for a forum')).not.toMatch(/Line \d+:|`/);
});

test("a club's rulings are kept for the next game, and shared as a file", async ({ player, page }) => {
  await closeRidge(player);
  await expect(player.report).toContainText('word for word');
  await player.button("Club's rulings").click();
  await player.blank('nhwc.worn').selectOption('loser');
  await player.blank('men-per-gun').fill('many');
  await expect(page.getByRole('dialog')).toContainText('takes a whole number');
  await player.blank('men-per-gun').fill('20');
  await player.settled();
  const { bytes } = await player.downloaded(() => player.button('Save as a file').click());
  await player.button('Done').click();
  await player.reload();
  await expect(player.report).toContainText('Defeat in detail');
  await expect(player.report).not.toContainText(/word for word|Assumed values/);

  await page.evaluate(() => localStorage.clear());
  await player.reload();
  await player.button("Club's rulings").click();
  await player.give(player.button('Open a file'), file('club-rulings.txt', bytes));
  await expect(player.blank('men-per-gun')).toHaveValue('20');
  await player.button('Done').click();
  page.on('dialog', (dialog) => dialog.accept());
  await player.button(/^adjutant/).click();
  await player.card('Valdesueño');
  await player.button('Score the battle').click();
  await expect(player.notice).toContainText("The club's rulings are written into this log");
  expect(await player.savedText()).toContain('set nhwc.worn loser');
});

test('closed games make a season, which is kept, and saved as one sheet', async ({ player }) => {
  await player.card('Close a finished game');
  await concede(player, '2026-03-14', 'Ash', '100');
  await player.button('Close another game').click();
  await expect(named(player, 'game.0.club')).toHaveValue('tiller acwgc');
  await concede(player, '2026-04-01', 'Ash & Cedar', '30');
  await player.button(/^adjutant/).click();
  await player.reload();
  await player.button('The season').click();
  await expect(player.report).toContainText('3 players over 2 ended games');
  // 29 points for the first game, and 9.4 for the second.
  await expect(player.report.getByRole('row', { name: /2026-04-01 Ash Lieutenant Shiloh 38.40/ })).toBeVisible();
  const { bytes } = await player.downloaded(() => player.button('Save the season').click());
  expect(bytes.toString()).toContain('2026-04-01,Shiloh,"Ash, Cedar",Birch,30,Union major victory,acwgc');
});

test("a sheet gives the terminal's table, a name leads to its record, and both download as one page", async ({
  player,
  page,
}) => {
  const names = ['duties', 'members', 'results'].map((name) => `${name}.csv`);
  await player.give(
    player.button(/^Open a log/),
    names.map((name) => file(name, readFileSync(inRoot('samples/season', name)))),
  );
  await expect(player.report).toContainText('does not say which club');
  await page.getByLabel('Club of the sheets').selectOption('tiller acwgc');
  await player.report.getByRole('button', { name: 'Ravenscroft' }).first().dblclick();
  await player.reload();
  await expect(player.report).toContainText('Service record of Ravenscroft');
  await player.button('← The table').click();
  const html = await player.reportAs('Web page (HTML)');
  expect(html).toBe(program(inRoot('samples/season'), 'standings', ...names, '--rules', 'acwgc', '--format', 'html'));
  const site = await page.context().newPage();
  await site.setContent(html);
  await expect(site.getByText('Duty: Academy instructor')).toBeHidden();
  await site.getByRole('link', { name: 'Ravenscroft' }).first().click();
  await expect(site.getByText('Duty: Academy instructor')).toBeVisible();
});
