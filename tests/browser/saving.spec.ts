import type { Page } from '@playwright/test';
import { BATTLE, closeRidge, expect, file, kept, PAGE, Player, test } from './support';

/** Only a page with an origin has a private file system, whose handles stand in for those of the system's dialogs. */
async function withDisk(page: Page) {
  await page.route('http://localhost/adjutant.html', (route) => route.fulfill({ path: PAGE }));
  await page.addInitScript(() => {
    const folder = () => navigator.storage.getDirectory();
    Object.assign(window, {
      showDirectoryPicker: folder,
      showOpenFilePicker: async () => [await (await folder()).getFileHandle('ridge.turns')],
      // As the real one does, it empties the file.
      async showSaveFilePicker({ suggestedName }: { suggestedName: string }) {
        const handle = await (await folder()).getFileHandle(suggestedName, { create: true });
        await (await handle.createWritable()).close();
        return handle;
      },
    });
  });
  await page.goto('http://localhost/adjutant.html');
  const onDisk = (path: string, text?: string) =>
    page.evaluate(
      async ({ names, written }) => {
        let folder = await navigator.storage.getDirectory();
        for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
        const handle = await folder.getFileHandle(names.at(-1) ?? '', { create: !!written });
        if (written) {
          const stream = await handle.createWritable();
          await stream.write(written);
          await stream.close();
        }
        return (await handle.getFile()).text();
      },
      { names: path.split('/'), written: text },
    );
  return { player: new Player(page), onDisk };
}

test('a download keeps the bytes of the lines that were not edited', async ({ player }) => {
  const bytes = Buffer.concat([
    Buffer.from(BATTLE.replaceAll('\n', '\r\n'), 'latin1'),
    Buffer.from('# Кутузов\n# x\r\n'),
  ]);
  await player.open('ridge.turns', bytes);
  await player.typeAtEnd('note "é"\n');
  const saved = await player.downloaded(() => player.button('Save').click());
  expect(saved.bytes).toEqual(Buffer.concat([bytes, Buffer.from('note "é"\r\n')]));
  await expect(player.page.locator('.bar')).not.toContainText('not saved');
});

test('a download that is cancelled leaves its draft for good, and can be made again', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('turn 2\n');
  const download = page.waitForEvent('download');
  await player.button('Save').click();
  await (await download).cancel();
  await kept(page, '"isDownloaded":true');
  await page.clock.setFixedTime(Date.now() + 30 * 24 * 60 * 60 * 1000);
  await player.button(/first page/).click();
  await expect(page.locator('.drafts')).toContainText('downloaded');
  await player.reload();
  await player.button('ridge.turns').click();
  expect(await player.savedText()).toBe(`${BATTLE}turn 2\n`);
});

test('a download that is opened again is known to be on disk', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('turn 2\n');
  const saved = await player.savedText();
  await kept(page, '"isDownloaded":true');
  for (const [text, drafts] of [
    [BATTLE, 1],
    [saved, 0],
  ] as const) {
    await player.button(/first page/).click();
    await player.open('ridge (1).turns', text);
    await player.button(/first page/).click();
    await player.settled();
    await expect(player.button('ridge.turns')).toHaveCount(drafts);
  }
});

test('each downloaded file of a folder is offered again', async ({ player, page }) => {
  await player.give(player.button(/^Open a log/), [
    file('war.turns', `${BATTLE}include "week*.turns"\n`),
    file('week2.turns', 'turn 2\n'),
  ]);
  await page.getByLabel('File', { exact: true }).selectOption('week2.turns');
  await player.typeAtEnd('# rain\n');
  await player.savedText();
  expect(await player.savedText()).toBe('turn 2\n# rain\n');
});

test('Save writes back to the file, and notices an outside change', async ({ page }) => {
  const { player, onDisk } = await withDisk(page);
  await onDisk('ridge.turns', BATTLE);
  await player.card('Open a log');
  await player.typeAtEnd('turn 2\n');
  await page.keyboard.press('Control+s');
  await expect(player.notice).toContainText('Saved ridge.turns');
  expect(await onDisk('ridge.turns')).toBe(`${BATTLE}turn 2\n`);

  await onDisk('ridge.turns', `${BATTLE}turn 2\n# theirs\n`);
  await player.typeAtEnd('# mine\n');
  await player.button('Save').click();
  await player.button('Load theirs, and keep mine as a draft').click();
  await expect(player.text).toContainText('# theirs');
  expect(await onDisk('ridge.turns')).toContain('# theirs');
  await kept(page, '# mine');
});

test('Save writes the changed and the new files back to their folder, after a reload too', async ({ page }) => {
  const { player, onDisk } = await withDisk(page);
  const main = `${BATTLE}include "turns/turn*.turns"\n`;
  await onDisk('war.turns', main);
  await onDisk('turns/turn2.turns', 'turn 2\r\n');
  await player.card('Open a folder');
  await page.getByLabel('File', { exact: true }).selectOption('turns/turn2.turns');
  await player.typeAtEnd('note "rain"\n');
  await player.button('New file').click();
  await player.button('OK').click();
  await player.typeAtEnd('turn 3\n');
  await player.reload();
  await player.button('Save').click();
  await expect(player.notice).toContainText('Saved turn2.turns. Saved turn3.turns.');
  expect(await onDisk('war.turns')).toBe(main);
  expect(await onDisk('turns/turn2.turns')).toBe('turn 2\r\nnote "rain"\r\n');
  expect(await onDisk('turns/turn3.turns')).toBe('turn 3\n');
  await kept(page, '"unsaved":false');

  await player.button('New file').click();
  await player.button('OK').click();
  await player.typeAtEnd('turn 4\n');
  await onDisk('turns/turn4.turns', 'turn 4 # theirs\n');
  await player.button('Save').click();
  await player.button('Cancel').click();
  await expect(player.notice).toContainText('turns/turn4.turns was not saved');
  expect(await onDisk('turns/turn4.turns')).toBe('turn 4 # theirs\n');
});

test('a new log has its bytes before a file is chosen for it', async ({ page }) => {
  const { player, onDisk } = await withDisk(page);
  await onDisk('the-ridge.turns', 'last year');
  await closeRidge(player);
  await player.button('Open as a log').click();
  await player.settled();
  const release = await player.hold('save');
  await player.button('Save').click();
  await expect(page.locator('body')).toHaveAttribute('data-held', 'save');
  expect(await onDisk('the-ridge.turns')).toBe('last year');
  await release();
  await expect(player.notice).toContainText('Saved the-ridge.turns');
  expect(await onDisk('the-ridge.turns')).toContain('game "The Ridge"');
});
