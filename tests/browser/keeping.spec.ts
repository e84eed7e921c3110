import { ADDRESS, BATTLE, closeRidge, expect, file, kept, Player, start, test } from './support';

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

test('a wrong file gets a message', async ({ player }) => {
  const wrong: [string, string | Buffer, string][] = [
    ['turns.pdf', '%PDF-1.4\n', 'PDF'],
    ['turn.dat', '8\nVitoria\n', "game's own files"],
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

test('a word that the engine does not know is an error', async ({ player, page }) => {
  await player.open('ridge.turns', BATTLE);
  for (const [tab, slip, words] of [
    ['Audit', { question: 'audti', other: 'ridge.turns' }, 'there is no question called "audti"'],
    ['Score', { audience: { kind: 'everybody' } }, 'there is no Audience::Kind called "everybody"'],
  ] as const) {
    await page.evaluate((change) => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.call?.command !== 'report') return post.call(this, message);
        Worker.prototype.postMessage = post;
        post.call(this, { ...message, call: { ...message.call, ...change } });
      };
    }, slip);
    await player.tab(tab);
    await expect(player.report).toContainText(words);
  }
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
