import { readFileSync } from 'node:fs';
import { BATTLE, expect, inRoot, test } from './support';

test('a half-typed line leaves the last sound figures, marked, and offers its fix', async ({ player, page }) => {
  await player.open('ridge.turns', `${BATTLE}capture 2/88th by french melee\n`);
  await player.typeAtEnd('Ney killed');
  await expect(player.verdict).toContainText('1 error');
  await expect(player.verdict).toContainText('Last sound figures');
  await expect(page.locator('.reports')).toContainText('These are the last sound figures');
  await expect(player.report).toContainText('french 1.00');
  await expect(player.button('Download')).toBeDisabled();
  await player.button('Write casualties Ney killed').click();
  await expect(player.verdict).toContainText('No errors');
  await expect(page.locator('.reports')).not.toContainText('last sound figures');
  await expect(page.locator('.cm-line', { hasText: 'Ney killed' })).toHaveText('casualties Ney killed');
});

test('a fix that may change the meaning says so, and is only offered', async ({ player }) => {
  await player.open('ridge.turns', `${BATTLE}-- casualties Ney killed\n`);
  await expect(player.button(/^Write casualties Ney killed.*may switch this line off/)).toBeVisible();
  await expect(player.button('Fix all')).toHaveCount(0);
});

test('colours, marks and hover sit on their words beyond ASCII', async ({ player, page }) => {
  await player.open(
    'ridge.turns',
    `${BATTLE}unit "𝔄𝔄 é" battery of french guns 2\nfire "𝔄𝔄 é" at 1/88th loss 25 # ü\n`,
  );
  const line = page.locator('.cm-line', { hasText: 'loss 25' });
  await expect(line.locator('.ink-name')).toHaveText(['"𝔄𝔄 é"', '1/88th']);
  await expect(line.locator('.ink-comment')).toHaveText('# ü');
  await line.locator('.ink-name').last().hover();
  await expect(page.locator('.hover')).toContainText('8,975 men');
  await player.typeAtEnd('fire "𝔄𝔄 é" at nobody');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('nobody');
});

test('words and names are completed, by name or title', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('');
  for (const [typed, offered] of [
    ['casu', 'casualties'],
    [' rang', '1/88th'],
    [' rou', 'routed'],
  ]) {
    await page.keyboard.type(typed);
    await expect(
      page.locator('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) .cm-completionLabel'),
    ).toHaveText([offered]);
    await page.waitForTimeout(150); // CodeMirror takes no key for a list that has only just opened.
    await page.keyboard.press('Tab');
  }
  await expect(page.locator('.cm-activeLine')).toHaveText('casualties 1/88th routed');
});

test('a word that is typed while the engine is slow is still completed', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('casualties 1/88th');
  await player.settled();
  await page.waitForTimeout(300); // For the completion of that, which has nothing to show.
  const release = await player.hold('complete');
  await page.keyboard.type(' ');
  await expect(page.locator('body')).toHaveAttribute('data-held', 'complete');
  await page.keyboard.type('rou');
  await release();
  await expect(page.locator('.cm-completionLabel')).toHaveText(['routed']);
});

test('what email did is undone in one click', async ({ player }) => {
  await player.open(
    'mailed.txt',
    BATTLE.replace(/^/gm, '> ').replace('é', '=C3=A9').replace('è', '=C3=A8').replace('à', '=C3=A0'),
  );
  await player.button('Undo what the mail did').click();
  await expect(player.verdict).toContainText('No errors');
  await expect(player.text).toContainText('Légère');
});

test('a report leads to explanations and to lines', async ({ player, page }) => {
  await player.sample('Ligny');
  await expect(player.report.locator('figure svg').first()).toBeVisible();
  await player.report.getByRole('button', { name: /^1\/70/ }).click();
  await expect(player.report).toContainText('History of 1/70');
  const number = await player.report.locator('[data-line]').last().textContent();
  await player.report.locator('[data-line]').last().click();
  const lines = readFileSync(inRoot('samples/ligny.turns'), 'utf8').split('\n');
  await expect(page.locator('.cm-activeLine')).toHaveText(lines[Number(number) - 1]);
  await player.tab('Score');
  await player.report
    .getByRole('button', { name: /^line \d+/ })
    .first()
    .click();
  await expect(page.locator('.cm-activeLine')).toContainText('declare');
  await player.tab('Audit');
  await expect(player.report).toContainText('Audit of Ligny');
  await player.tab('Status');
  await page.getByLabel('For', { exact: false }).and(page.locator('select')).selectOption({ label: 'french' });
  await expect(player.report).toContainText('For french alone');
  await expect(player.report).not.toContainText('Gneisenau');
});

test('the slider rewinds, and a changed setting is a labelled what-if', async ({ player, page }) => {
  await player.open('ridge.turns', `${BATTLE}turn 2\ncapture guns by allied melee\nturn 3\n`);
  await page.getByRole('slider').fill('1');
  await expect(player.report).toContainText('after turn 1');
  await expect(player.report).toContainText('allied 0.00');
  await page.getByRole('slider').fill('3');
  await player.tab('Settings');
  await player.blank('men-per-gun').fill('50');
  await page.keyboard.press('Enter');
  await player.tab('Score');
  await expect(player.report).toContainText("WHAT-IF, not the log's own result: men-per-gun = 50");
  await expect(player.report.getByRole('row', { name: /^french/ })).toContainText('400');
  expect(await player.copied('Copy summary')).toContain('WHAT-IF');
  await player.button('Drop the what-if').click();
  await expect(player.report).not.toContainText('WHAT-IF');

  await player.tab('Settings');
  await player.blank('nhwc.points.battery').fill('9');
  await page.keyboard.press('Enter');
  await player.button('Write it into the log').click();
  await expect(player.text).toContainText('set nhwc.points.battery 9');
  await expect(player.verdict).toContainText('allied 9.00');
});

test('a report is copied, downloaded and printed', async ({ player, page }) => {
  await player.sample('Antietam');
  expect(await player.copied('Copy for a forum')).toContain('[code]');
  const starts = {
    'Web page (HTML)': '<!DOCTYPE',
    'Plain text': 'Antietam',
    'Forum post (BBCode)': '[size',
    Markdown: '# ',
    'Spreadsheet (CSV)': 'figure,',
  };
  for (const [format, start] of Object.entries(starts))
    expect((await player.reportAs(format)).slice(0, 12)).toContain(start);
  await page.emulateMedia({ media: 'print' });
  await expect(player.report.locator('.verdict')).toBeVisible();
  for (const hidden of [player.text, player.button('Save'), player.button('Print')]) await expect(hidden).toBeHidden();
});

test('a post that a forum would refuse is warned of', async ({ player }) => {
  await player.open('ridge.turns', BATTLE + `note "${'rain '.repeat(14)}" public\n`.repeat(900));
  await player.copied('Copy public report');
  await expect(player.notice).toContainText('60,000');
});
