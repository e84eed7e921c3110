import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, inRoot, program, test } from './support';

const logs = ['samples', 'samples/dispute', 'tests/compatibility/format-1'].flatMap((folder) =>
  readdirSync(inRoot(folder))
    .filter((name) => name.endsWith('.turns'))
    .map((name) => `${folder}/${name}`),
);

for (const log of logs) {
  test(`the page's JSON is the program's for ${log}`, async ({ player, page }) => {
    const [folder, name] = [inRoot(dirname(log)), basename(log)];
    await player.give(player.button(/^Open a folder/), folder);
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    await expect(player.verdict.locator('.badge')).toBeVisible();
    const { diagnostics, turn } = JSON.parse(program(folder, 'score', name, '--format', 'json'));
    if (turn === undefined) {
      // With errors there is no report to download, so the messages must agree.
      for (const { line, message } of diagnostics)
        await expect(page.locator('.text .messages')).toContainText(`Line ${line} ${message.replaceAll('`', '')}`, {
          ignoreCase: true,
        });
      return;
    }
    for (const [tab, command] of [
      ['Score', 'score'],
      ['Audit', 'audit'],
      ['Status', 'status'],
      ['Explain', 'explain'],
      ['Settings', 'rules'],
    ]) {
      await player.tab(tab);
      // Each front end words a remedy for itself.
      const plain = (json: string) => json.replace(/"remedy": "(?:[^"\\]|\\.)*"/g, '');
      expect(plain(await player.reportAs('JSON')), command).toBe(
        plain(program(folder, command, name, '--format', 'json')),
      );
    }
  });
}
