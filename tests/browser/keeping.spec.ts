import type { Page } from '@playwright/test';
import { ADDRESS, BATTLE, closeRidge, expect, file, PAGE, Player, start, test } from './support';

/** Waits until the browser's storage holds the text. */
const kept = (page: Page, text: string) =>
  expect
    .poll(() =>
      page.evaluate(
        () =>
          new Promise((resolve) => {
            indexedDB.open('adjutant').onsuccess = ({ target }) => {
              const all = (target as IDBOpenDBRequest).result.transaction('drafts').objectStore('drafts').getAll();
              all.onsuccess = () => resolve(JSON.stringify(all.result));
            };
          }),
      ),
    )
    .toContain(text);

test('typing survives a reload, and leaving asks first', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('note "kept"');
  await player.blank('Loss').fill('77');
  await kept(page, '77');
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    return dialog.type() === 'confirm' ? dialog.dismiss() : dialog.accept();
  });
  await player.button(/first page/).click();
  await page.reload();
  await expect(player.text).toContainText('note "kept"');
  await expect(player.blank('Loss')).toHaveValue('77');
  expect(asked).toEqual(['confirm', 'beforeunload']);
});

test('a form survives a crash', async ({ player, page, context }) => {
  await closeRidge(player);
  await kept(page, 'surrounded');
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
  const again = await start(await context.newPage());
  await again.button('The Ridge').click();
  await expect(again.report).toContainText('Defeat in detail won by allied');
});

test('two tabs do not overwrite each other', async ({ player, page, context }) => {
  await player.open('ridge.turns', BATTLE);
  await player.typeAtEnd('# both\n');
  await kept(page, '# both');
  const other = new Player(await context.newPage());
  await other.page.goto(page.url());
  await other.typeAtEnd('# second tab');
  await kept(page, '# second tab');
  await player.typeAtEnd('# first tab');
  await expect(page.locator('.banner')).toContainText('Another tab changed this draft');
  await kept(page, '# first tab');
  await kept(page, '# second tab');
  expect(page.url()).not.toBe(other.page.url());
});

for (const [state, name] of [
  ['full', 'QuotaExceededError'],
  ['off', 'SecurityError'],
]) {
  test(`storage that is ${state} is told of`, async ({ player, page }) => {
    await page.evaluate((error) => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('no', error);
      };
    }, name);
    await player.open('ridge.turns', BATTLE);
    await expect(page.locator('.banner')).toContainText(`storage is ${state}`);
  });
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

// @codemirror/view 6.44.3 fails this: it joins the two lines at the top of the window.
test('text that comes in one piece, as from dictation, changes no other line of a long log', async ({ player }) => {
  const long = BATTLE + Array.from({ length: 900 }, (_, n) => `note "${n}"\n`).join('');
  await player.open('ridge.turns', long);
  await player.typeAtEnd('turn 2\nturn 3\n');
  await expect(player.report).toContainText('after turn 3');
  expect((await player.downloaded(() => player.button('Save').click())).bytes.toString()).toBe(
    `${long}turn 2\nturn 3\n`,
  );
});

test('Save writes back to the file, and notices an outside change', async ({ page }) => {
  // Only a page with an origin has a private file system, whose handles stand in for those of the system's dialog.
  await page.route('http://localhost/adjutant.html', (route) => route.fulfill({ path: PAGE }));
  await page.goto('http://localhost/adjutant.html');
  const onDisk = (text?: string) =>
    page.evaluate(async (written) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle('ridge.turns', { create: true });
      Object.assign(window, { showOpenFilePicker: async () => [handle] });
      if (written) {
        const stream = await handle.createWritable();
        await stream.write(written);
        await stream.close();
      }
      return (await handle.getFile()).text();
    }, text);
  const player = new Player(page);
  await onDisk(BATTLE);
  await player.card('Open a log');
  await player.typeAtEnd('turn 2\n');
  await page.keyboard.press('Control+s');
  await expect(player.notice).toContainText('Saved ridge.turns');
  expect(await onDisk()).toBe(`${BATTLE}turn 2\n`);

  await onDisk(`${BATTLE}turn 2\n# theirs\n`);
  await player.typeAtEnd('# mine\n');
  await player.button('Save').click();
  await player.button('Load theirs, and keep mine as a draft').click();
  await expect(player.text).toContainText('# theirs');
  expect(await onDisk()).toContain('# theirs');
  await kept(page, '# mine');
});

test('a wrong file gets a message', async ({ player }) => {
  const wrong: [string, string | Buffer, string][] = [
    ['turns.pdf', '%PDF-1.4\n', 'PDF'],
    ['turn.bte', '8\nVitoria\n', "game's own files"],
    ['film.turns', Buffer.alloc(17 * 1024 * 1024, 'a'), 'over 16 MB'],
  ];
  for (const [name, content, cause] of wrong) {
    await player.give(player.button(/^Open a log/), file(name, content));
    await expect(player.notice).toContainText(cause);
  }
});

test('an engine that runs away is stopped, and the page goes on', async ({ player, page }) => {
  await page.clock.install();
  await player.open('ridge.turns', BATTLE);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.call?.command !== 'check') return post.call(this, message);
      Worker.prototype.postMessage = post;
      document.body.dataset.stalled = 'yes';
    };
  });
  await player.typeAtEnd('turn 2\n');
  await expect(page.locator('body')).toHaveAttribute('data-stalled', 'yes');
  await page.clock.fastForward(21_000);
  await expect(player.verdict).toContainText('so it was stopped');
  await player.typeAtEnd('turn 3\n');
  await expect(player.report).toContainText('after turn 3');
});

test("a log's text is never markup, and the page may send nothing", async ({ player, page }) => {
  const markup = '<img src=x onerror=document.title=1><b>bold';
  await player.open(
    '<i>x.turns',
    `${BATTLE}unit "${markup}" battery of french\ncapture "${markup}" by allied melee\nnote "${markup}"\n`,
  );
  await player.report.getByRole('button', { name: markup }).click();
  await expect(player.report).toContainText(`History of ${markup}`);
  await player.typeAtEnd(`mark "${markup}x" routed`);
  await expect(page.locator('.text .messages')).toContainText('<img');
  await expect(page.locator('#app img:not(.cm-widgetBuffer)')).toHaveCount(0);
  const refused = await page.evaluate(
    (address) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch(address).catch(() => undefined);
      }),
    ADDRESS,
  );
  expect(refused).toBe('connect-src');
});
