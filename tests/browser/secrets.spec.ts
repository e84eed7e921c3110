import { BATTLE, CAMPAIGN, expect, file, type Player, test } from './support';

const NOTES = 'note "for nobody"\nnote "for the allies" for allied\nnote "for all" public\n';
const PRIVATE = /for nobody|for the allies/;

async function offerNote(player: Player, words: string) {
  await player.form('Note');
  await player.page.keyboard.type(words);
  await player.page.getByLabel('Published to').selectOption('public');
  await player.button('Add').click();
}

test("a running battle's post is the public's copy, with only the public notes", async ({ player }) => {
  await player.open('ridge.turns', `${BATTLE}fire guns at 1/88th loss 25\n${NOTES}`);
  await expect(player.report).toContainText('for nobody');
  for (const post of [await player.copied('Copy public report'), await player.reportAs('Forum post (BBCode)')]) {
    expect(post).toContain('for all');
    expect(post).not.toMatch(PRIVATE);
    expect(post).not.toContain('32,000');
  }
  await player.tab('Status');
  await player.settled();
  await expect(player.button(/^Copy/)).toHaveCount(0);
  await player.button('Download').click();
  await expect(player.page.getByRole('dialog')).not.toContainText('Forum');
});

test('no post of a finished battle has a private note', async ({ player }) => {
  const log = `${BATTLE}${NOTES}end draw\n`;
  await player.open('ridge.turns', log);
  expect(await player.copied('Copy for a forum')).toContain('for all');
  for (const tab of ['Score', 'Audit', 'Status']) {
    await player.tab(tab);
    await player.settled();
    expect(await player.copied('Copy for a forum'), tab).not.toMatch(PRIVATE);
  }
  await player.button(/first page/).click();
  await player.card('Compare two logs');
  await player.give(player.button('Choose files').first(), [
    file('a.turns', log),
    file('b.turns', `${BATTLE}end draw\n`),
  ]);
  await expect(player.report).toContainText('for nobody');
  expect(await player.copied('Copy for a forum')).not.toMatch(PRIVATE);
});

test('an entry that names a secret is refused, until its words are kept back or given out', async ({ player }) => {
  await player.open('war.turns', `${CAMPAIGN}turn 1\n`);
  await offerNote(player, 'CS1IN is at Cairo');
  await expect(player.outcome).toContainText(/Not added.*a secret from union/);
  await expect(player.button('Add it all the same')).toHaveCount(0);
  await player.button('Keep its words back').click();
  await player.added('note');
  await offerNote(player, 'US1IN is at sea');
  await player.button('Give them out').click();
  await player.added('note "US1IN is at sea" public # released');
  const post = await player.copied('Copy public report');
  expect(post).toContain('US1IN is at sea');
  expect(post).not.toContain('CS1IN');
});

test('a secret that is typed into the log is in no copy, and stops the seal until it is settled', async ({
  player,
  page,
}) => {
  await player.open('war.turns', `${CAMPAIGN}turn 1\nnote "CS1IN is at Cairo" public\nnote "US1IN too" public\n`);
  expect(await player.copied('Copy public report')).not.toMatch(/[CU]S1IN/);
  await page.locator('.reports select').selectOption({ label: 'union' });
  expect(await player.reportAs('Plain text')).not.toContain('CS1IN');
  await page.locator('.text').getByRole('button', { name: 'Keep its words back' }).last().click();
  await expect(player.text).toContainText('"US1IN too" public  # withheld');

  await player.tab('Publish');
  await player.button('Download the zip').click();
  await expect(player.report).toContainText('Nothing is published');
  await player.button('Seal to turn 1').click();
  await expect(player.report).toContainText('Nothing was added');
  await player.report.getByRole('button', { name: 'Give them out' }).first().click();
  await expect(player.text).toContainText('Cairo" public  # released');
  await player.button('Seal to turn 1').click();
  await expect(player.report).toContainText('Sealed to turn 1');
});

test("a correction's reason that names a secret is sealed only on purpose", async ({ player, page }) => {
  await player.open('war.turns', `${CAMPAIGN}turn 1\n`);
  await player.tab('Publish');
  await player.button('Seal to turn 1').click();
  await expect(player.report).toContainText('Sealed to turn 1');
  await player.typeAtEnd('casualties CS1IN loss 10\n');
  await player.button('Seal a correction').click();
  await player.enter('CS1IN had lost men');
  await expect(player.report).toContainText('Nothing was added');
  await player.button('Seal a correction').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('CS1IN had lost men');
  await page.keyboard.press('Enter');
  await player.button('Seal it, and give the reason out').click();
  await expect(page.locator('.broken-seal')).toHaveCount(0);
  await player.tab('Score');
  expect(await player.copied('Copy public report')).toContain('CS1IN had lost men');
});
