import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, inRoot, program, test } from './support';

const QUESTIONS = { Score: 'score', Audit: 'audit', Status: 'status', Explain: 'explain', Settings: 'rules' };

/** Each front end words a remedy for itself. */
const plain = (json: string) => json.replace(/"remedy": "(?:[^"\\]|\\.)*"/g, '');

/** The page's own worker, taken as it is next spoken to. The page hears no more from it. */
async function takeEngine(page: Page, files: [string, number[]][]) {
  await page.evaluate((given) => {
    const post = Worker.prototype.postMessage;
    let changed = given.map(([name, bytes]) => [name, new Uint8Array(bytes)]);
    Worker.prototype.postMessage = function () {
      const ask = (call: unknown) =>
        new Promise((resolve) => {
          this.onmessage = ({ data }) => resolve(data.reply?.text ?? data.trouble);
          post.call(this, { call, removed: [], changed });
          changed = [];
        });
      Object.assign(window, { ask });
    };
  }, files);
  await page.locator('.card', { hasText: 'Close a finished game' }).click();
  await page.waitForFunction('window.ask');
}

for (const folder of ['samples', 'samples/dispute', 'tests/compatibility/format-1']) {
  test(`the engine's JSON is the program's for each log in ${folder}`, async ({ player, page }) => {
    const files = readdirSync(inRoot(folder), { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.\w+$/.test(name),
    );
    const logs = files.filter((name) => /^[^/]*\.turns$/.test(name));
    expect(logs.length).toBeGreaterThan(1);
    await player.settled();
    await takeEngine(
      page,
      files.map((name) => [name, [...readFileSync(inRoot(folder, name))]]),
    );
    for (const log of logs) {
      for (const question of Object.values(QUESTIONS)) {
        const call = JSON.stringify({ command: 'render', question, log, format: 'json' });
        expect(plain(await page.evaluate(`ask(${call})`)), `${question} ${log}`).toBe(
          plain(program(inRoot(folder), question, log, '--format', 'json')),
        );
      }
    }
  });
}

test("each screen's download is the program's", async ({ player, page }) => {
  await player.give(player.button(/^Open a folder/), inRoot('samples'));
  await page.getByRole('dialog').getByRole('button', { name: 'ligny.turns', exact: true }).click();
  await expect(player.verdict.locator('.badge')).toBeVisible();
  for (const [tab, command] of Object.entries(QUESTIONS)) {
    await player.tab(tab);
    expect(plain(await player.reportAs('JSON')), command).toBe(
      plain(program(inRoot('samples'), command, 'ligny.turns', '--format', 'json')),
    );
  }
});
