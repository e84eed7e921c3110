// All that was typed or chosen comes back after a reload.

import type { Page } from '@playwright/test';
import { ADDRESS, BATTLE, expect, file, inRoot, kept, scenario, test } from './support';

test('a half-typed name comes back on the form that was open, with a refusal that was waiting', async ({
  player,
  page,
}) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Fire');
  await player.enter('batt', 'conn', '99999');
  await expect(page.locator('.refused')).toBeVisible();
  await player.form('Melee');
  await player.enter('1/9', '10');
  await page.keyboard.type('Conn');
  await player.reload();
  await expect(player.picker('Attacker')).toHaveValue('1/9e Légère');
  await expect(player.picker('Defender')).toHaveValue('Conn');
  await expect(page.locator('.refused')).toContainText('fire guns at 1/88th loss 99999');
  await player.tab('Fire');
  await expect(player.blank('Loss')).toHaveValue('99999');
});

test('an entry that was still being checked is added, once', async ({ player }) => {
  await player.open('ridge.turns', BATTLE);
  await player.form('Fire');
  await player.hold('add');
  await player.enter('batt', 'conn', '11');
  await player.reload();
  await player.added('fire');
  await player.reload();
  expect(await player.savedText()).toBe(`${BATTLE}  fire guns at 1/88th loss 11\n`);
});

test("the reports' choices, a what-if and a dropped sheet come back", async ({ player, page }) => {
  await player.open('ridge.turns', `${BATTLE}turn 2\nturn 3\n`);
  await player.tab('Saves or sheet');
  await player.give(player.button('Choose files'), file('more.csv', 'Player,Side\nAmes,french\n'));
  await player.tab('Seal');
  await player.blank('The code').fill('63ed');
  await page.getByLabel('Covering').selectOption('0');
  await player.button('Seal a correction').click();
  await page.keyboard.type('A loss was');
  await player.reload();
  await expect(player.blank('The code')).toHaveValue('63ed');
  await expect(page.getByLabel('Covering')).toHaveValue('0');
  await player.button('Seal a correction').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('A loss was');
  await player.button('Cancel').click();

  await player.tab('Settings');
  await player.blank('men-per-gun').fill('50');
  await player.tab('Explain');
  await player.picker('Player, unit or army').fill('Connaught Rangers');
  await page.getByRole('slider').fill('2');
  await page.locator('.reports select').selectOption({ label: 'allied' });
  await player.reload();
  for (const words of ['men-per-gun = 50', 'turn 2', '1/88th']) await expect(player.report).toContainText(words);
  await expect(page.locator('.reports select :checked')).toHaveText('allied');
  await expect(page.locator('.chips')).toContainText('more.csv');
});

test('the last sound figures come back, marked, while the log has an error', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('capture 2/88th by french melee\n');
  await expect(player.report).toContainText('french 1.00');
  await player.typeAtEnd('Ney killed');
  await expect(player.verdict).toContainText('1 error');
  for (const act of [() => player.settled(), () => player.savedText()]) {
    await act();
    await player.reload();
    await expect(player.report).toContainText('french 1.00');
    await expect(player.verdict).toContainText('Last sound figures');
    await expect(page.locator('.reports')).toContainText('These are the last sound figures');
  }
});

test("a campaign's sheets come back", async ({ player, page }) => {
  await player.card('Start a campaign');
  await player.blank("The campaign's name").fill('The Invented War');
  await player.give(player.button('Choose files'), inRoot('samples/sheets/players.csv'));
  await page.getByLabel('Or paste cells').fill('Unit\tMen\tCommander\nUS1IN\t4,000\tAnn Alder\n');
  await expect(player.report).toContainText('5 players');
  await player.reload();
  await player.button('Start the log').click();
  await expect(player.verdict).toContainText('No errors');
  await expect(player.text).toContainText('player "Ann Alder"');
});

test("a scenario's files and choices come back", async ({ player, page }) => {
  await player.card('Start from a scenario');
  await player.give(player.button('Choose files'), [...scenario('.scn').slice(0, 1), ...scenario('.oob')]);
  await page.getByLabel('Club').selectOption('tiller acwgc');
  await page.getByText('Other sides than').click();
  await player.blank('The side that moves first').fill('french');
  await expect(player.button('Start the log')).toBeEnabled();
  await player.reload();
  await expect(player.blank('The side that moves first')).toBeVisible();
  await player.button('Start the log').click();
  await expect(player.verdict).toBeVisible();
  expect(await player.savedText()).toMatch(/rules tiller acwgc\n.*side french first/s);
});

test("the logs to compare, and a club's, come back", async ({ player, page }) => {
  await player.card('Compare two logs');
  for (const [slot, loss] of ['25', '52'].entries()) {
    const log = file('game.turns', `${BATTLE}fire guns at 1/88th loss ${loss}\n`);
    await player.give(player.button('Choose files').nth(slot), log);
    await expect(page.locator('.chips li')).toHaveCount(slot + 1);
    await player.reload();
  }
  await expect(player.report).toContainText('+27');
  await page.getByLabel('Show').selectOption('allied');
  await player.reload();
  await expect(page.getByLabel('Show')).toHaveValue('allied');

  await player.button(/first page/).click();
  await player.card("Make a club's table");
  await player.give(player.button('Choose files'), inRoot('samples/antietam.turns'));
  await expect(player.report).toContainText('8.80');
  await player.reload();
  await expect(player.report).toContainText('8.80');
});

/** Stores a draft just as the first release did, and goes to it. */
async function openReleased(
  page: Page,
  work: { kind: string } & object,
  files?: [name: string, text: string][],
  unsaved = true,
) {
  await page.evaluate(
    ([stored, texts, isUnsaved]) =>
      new Promise((resolve) => {
        indexedDB.open('adjutant', 1).onsuccess = ({ target }) => {
          const writing = (target as IDBOpenDBRequest).result.transaction(['drafts', 'saved'], 'readwrite');
          const id = `7-${stored.kind}`;
          writing
            .objectStore('drafts')
            .put({ title: id, unsaved: isUnsaved, work: stored, id, revision: 4, updated: 1 });
          const saved = texts?.map(([name, text]) => ({ name, text, bytes: new TextEncoder().encode(text) }));
          if (saved) writing.objectStore('saved').put({ files: saved, folder: undefined }, id);
          writing.oncomplete = resolve;
        };
      }),
    [work, files, unsaved] as const,
  );
  await page.goto('about:blank');
  await page.goto(ADDRESS);
  await page.getByRole('button', { name: `7-${work.kind}`, exact: true }).click();
}

test("the first release's draft of a log opens whole", async ({ player, page }) => {
  const work = {
    kind: 'log',
    log: 'war.turns',
    edits: [['week2.turns', 'turn 2\ncapture guns by allied melee\n']],
    entries: { fire: {}, melee: { attackers: [{ name: '1/9', loss: '10' }], defenders: [{ name: '2/88th' }] } },
    pasted: 'Player\tSide\nAmes\tfrench\n',
  };
  await openReleased(page, work, [
    ['war.turns', `${BATTLE}include "week*.turns"\n`],
    ['week2.turns', 'turn 2\n'],
  ]);
  await expect(player.picker('Attacker')).toHaveValue('1/9e Légère');
  await expect(player.blank('Loss').first()).toHaveValue('10');
  await expect(player.picker('Defender')).toHaveValue('2/88th');
  await player.tab('Saves or sheet');
  await kept(page, '"form":"sheet"');
  await player.reload();
  await expect(page.getByLabel('Or paste cells')).toHaveValue(work.pasted);
  await expect(player.verdict).toContainText('allied 2.00');
  await expect(page.locator('.banner')).toHaveCount(0);
  expect(await player.savedText()).toBe(work.edits[0][1]);
});

test("the first release's draft of a log that was only downloaded is still kept", async ({ player, page }) => {
  const work = { kind: 'log', log: 'ridge.turns', edits: [], entries: {}, pasted: '' };
  await openReleased(page, work, [['ridge.turns', BATTLE]], false);
  expect(await player.savedText()).toBe(BATTLE);
});

test("the first release's other drafts open whole", async ({ player, page }) => {
  const side = (men: string, infantry: string) => [{ men, infantry }];
  const entry = {
    game: [{ title: 'Old', played: '30' }],
    one: side('68,000', '19,000'),
    other: side('72,000', '7,000'),
  };
  await openReleased(page, { kind: 'close', entry });
  await expect(player.report).toContainText('Defeat in detail won by allied');

  await openReleased(page, { kind: 'sheets', pasted: ['Player\tSide\tParty\nAmes\tunion\tnone\n', ''] });
  await expect(player.report).toContainText('1 player');

  const choices = { by: 'points', from: '2026', until: '', games: true };
  const log =
    'game "G" date 2026-05-01\nrules acwgc\nside a\nplayer Amesy\nside b\nplayer Bell\nturn 20\nend major-victory by a\n';
  await openReleased(page, { kind: 'club', logs: ['g.turns'], choices, same: [['Amesy', 'Zed']], settings: [] }, [
    ['g.turns', log],
  ]);
  await expect(player.report).toContainText('Zed');
  await expect(player.blank('counts as').first()).toBeVisible();
  await expect(player.blank('From')).toHaveValue('2026');
  await expect(player.blank('List the games')).toBeChecked();
});
