import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { CAMPAIGN, closeRidge, expect, inRoot, type Player, test } from './support';

async function expectUsable(player: Player, screen: string) {
  const { page } = player;
  await player.settled();
  if (process.env.ADJUTANT_SHOTS)
    await page.screenshot({
      path: `${process.env.ADJUTANT_SHOTS}/${test.info().title.replace(/\W+/g, '-')}-${screen}.png`,
    });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)}`),
      screen,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${screen} scrolls sideways`)
    .toBeLessThanOrEqual(0);
}

for (const [name, width, colorScheme] of [
  ['desk', 1366, 'light'],
  ['phone', 360, 'dark'],
] as const) {
  test.describe(() => {
    test.use({
      viewport: { width, height: 768 },
      colorScheme: process.env.ADJUTANT_SWAP ? (colorScheme === 'dark' ? 'light' : 'dark') : colorScheme,
    });

    test(`${name}: the jobs`, async ({ player, page }) => {
      page.on('dialog', (dialog) => dialog.accept());
      const home = () => player.button(/first page/).click();
      await expectUsable(player, 'home');
      await closeRidge(player);
      await expectUsable(player, 'close');
      await player.button("Club's rulings").click();
      await expectUsable(player, 'rulings');
      await player.button('Done').click();
      await page.getByLabel('Several armies').last().check();
      await player.button('Another army').click();
      await expectUsable(player, 'allies');
      await home();
      await player.card('Start from a scenario');
      await expectUsable(player, 'scenario');
      for (const job of ['Start a campaign', 'Compare two logs', "Make a club's table"]) {
        await home();
        await player.card(job);
        await player.button(/^Try /).first().click();
        await expect(player.report.locator('.verdict')).toBeVisible();
        await expectUsable(player, job.split(' ').at(-1) ?? '');
      }
      await player.button('Manual').click();
      await expectUsable(player, 'manual');
      await page.getByRole('dialog').getByRole('combobox').selectOption('licences');
      for (const library of ['Boost', 'utf8proc', '@codemirror/view', 'preact', '@preact/signals', 'idb', 'Emscripten'])
        await expect(page.getByRole('dialog')).toContainText(`==== ${library}`);
    });

    test(`${name}: the umpire's desk`, async ({ player, page }) => {
      const show = async (pane: string) => width < 1000 && player.tab(pane);
      await player.open('war.turns', `${CAMPAIGN}turn 1\n`);
      await player.tab('Status');
      await page.getByText(/^Vacant offices of union/).click();
      await expectUsable(player, 'status');
      await show('Record');
      await player.tab('Spreadsheet');
      await page.getByLabel('Or paste cells').fill('Unit\tMen\tSquare\nUS1IN\t3900\tCairo\n');
      await expect(player.button('Add to the log')).toBeEnabled();
      await expectUsable(player, 'sheet');
      await player.button('More…').click();
      await expectUsable(player, 'forms');
    });

    test(`${name}: a log`, async ({ player, page }) => {
      const pane = (title: string) => (name === 'phone' ? player.tab(title) : undefined);
      await player.open(
        'ligny.turns',
        `${readFileSync(inRoot('samples/ligny.turns'), 'utf8').split(/^turn 22/m)[0]}note "x"  # guess: rain\n`,
      );
      for (const tab of ['Score', 'Status', 'Settings', 'Seal', /^To confirm/]) {
        await player.tab(tab);
        await expectUsable(player, String(tab).replace(/\W/g, ''));
      }
      await player.tab('Score');
      await pane('Record');
      await player.form('Fire');
      await player.enter('garde', '1/29', '25');
      await player.added('fire');
      await player.form('Melee');
      await page.keyboard.type('cuir');
      await expectUsable(player, 'record');
      await pane('Log');
      await player.typeAtEnd('Napoléon wounded');
      await expect(player.button(/^Write /)).toBeVisible();
      await expectUsable(player, 'text');
    });
  });
}

for (const sample of ['Ligny', 'Waterloo', 'Antietam', 'The Western War']) {
  test(`the downloaded report of ${sample} fits a phone and a desk`, async ({ player, context }) => {
    await player.sample(sample);
    const html = await player.reportAs('Web page (HTML)');
    const page = await context.newPage();
    await page.setContent(html);
    await expect(page.locator('script, link, button, [src], [href]')).toHaveCount(0);
    expect(await page.locator('svg').count()).toBeGreaterThan(0);
    for (const width of [360, 1100]) {
      await page.setViewportSize({ width, height: 700 });
      expect((await page.locator('.verdict').boundingBox())?.y).toBeLessThan(250);
      const faults = await page.evaluate(() => {
        for (const fold of document.querySelectorAll('details')) fold.open = true;
        const unreadable = [...document.querySelectorAll<SVGElement>('figure text')].filter((label) => {
          const [box, chart] = [label, label.ownerSVGElement ?? label].map((each) => each.getBoundingClientRect());
          const outside = Math.max(
            chart.left - box.left,
            box.right - chart.right,
            chart.top - box.top,
            box.bottom - chart.bottom,
          );
          return outside > 1 || Math.max(box.width, box.height) < 9;
        });
        return {
          labels: unreadable.map((label) => label.textContent),
          sideways: document.documentElement.scrollWidth > innerWidth,
        };
      });
      expect(faults).toEqual({ labels: [], sideways: false });
    }
  });
}

test('the keyboard alone gets from the first page to a recorded line, and out of the editor', async ({
  player,
  page,
}) => {
  const tabTo = async (wanted: string) => {
    const focused = () =>
      page.evaluate(
        () => document.activeElement?.getAttribute('aria-label') ?? document.activeElement?.textContent ?? '',
      );
    for (let stops = 0; stops < 40 && !(await focused()).startsWith(wanted); stops++) await page.keyboard.press('Tab');
    expect(await focused()).toContain(wanted);
  };
  await tabTo('The Western War');
  await page.keyboard.press('Enter');
  await expect(player.verdict).toContainText('No errors');
  await player.settled();
  await page.keyboard.press('Alt+1');
  await tabTo('The text of');
  await tabTo('Score');
  await page.keyboard.press('ArrowRight');
  await expect(player.report).toContainText('Audit of');
});
