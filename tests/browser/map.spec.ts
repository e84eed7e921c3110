import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, file, inRoot, type Player, program, test } from './support';

const CROSSING = `game "The <b>Crossing</b>" turns 12
rules nhwc
side french men 31,000
  unit foot "Les </script> Bleus" infantry battalion men 8,000 at (4,4)
  unit horse cavalry regiment men 400 at (4,6)
  unit guns battery guns 8
side allied men 32,000
  unit picket infantry battalion men 400 at (5,4)
  unit reserve infantry battalion men 500 at (20,12)
objective Mill points 50 at (18,4) held allied
turn 1
`;

const stack = (page: Page, hex: string) => page.locator(`.stage [data-hex="${hex}"]`);

/** Worked out from two counters, as a player would by eye. */
async function pointOf(page: Page, column: number, row: number) {
  const middle = async (hex: string) => {
    const box = await page.locator(`.stage [data-hex="${hex}"] use`).first().boundingBox();
    return { x: (box?.x ?? 0) + (box?.width ?? 0) / 2, y: (box?.y ?? 0) + (box?.height ?? 0) / 2 };
  };
  const [near, far] = [await middle('5,4'), await middle('20,12')];
  const [across, down] = [(far.x - near.x) / 15, (far.y - near.y) / 8.5];
  return [near.x + (column - 5) * across, near.y + (row - 4 + (column % 2 ? 0 : 0.5)) * down] as const;
}

async function openCrossing(player: Player) {
  await player.open('crossing.turns', CROSSING);
  await player.tab('Map');
  await player.settled();
}

const tool = (page: Page, name: string) =>
  page.getByRole('tablist', { name: 'What a click does' }).getByRole('tab', { name }).click();
const added = async (player: Player, statement: string) => {
  await expect(player.page.locator('.record .outcome')).toContainText(`Added ${statement}`);
  await player.settled();
};

async function openSample(player: Player, tab: string) {
  await player.card('Valdesueño');
  await player.button('Score the battle').click();
  await player.tab(tab);
  await player.settled();
}

const widthOfPng = (bytes: Buffer) => (bytes.subarray(1, 4).toString() === 'PNG' ? bytes.readUInt32BE(16) : 0);

test('a maneuver victory is marked, marched to and seen, with nothing typed', async ({ player, page }) => {
  await openCrossing(player);
  await tool(page, 'Line of communications');
  await page.mouse.dblclick(...(await pointOf(page, 12, 8)));
  await player.button('It is the line of allied').dblclick();
  await added(player, 'loc allied-line-1 of allied at (12,8)');

  await tool(page, 'Move');
  await stack(page, '4,4').hover();
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, 12, 7)), { steps: 4 });
  await page.mouse.up();
  await added(player, 'move foot to (12,7)');
  await stack(page, '4,6').click();
  await page.mouse.click(...(await pointOf(page, 12, 9)));
  await added(player, 'move horse to (12,9)');
  await player.reload();
  await tool(page, 'Move');
  await page.getByLabel('Not on the map yet').selectOption('guns');
  await page.mouse.click(...(await pointOf(page, 11, 8)));
  await added(player, 'move guns to (11,8)');
  await expect(page.locator('.stage [href="#acut"]')).toHaveCount(1);
  await expect(player.verdict).toContainText('No result yet');

  await player.form('Next turn');
  await player.button('Add').click();
  await expect(player.verdict).toContainText('Maneuver victory for french in turn 2');
});

test('a shot is two clicks and its loss, and a main position is one', async ({ player, page }) => {
  await openCrossing(player);
  await tool(page, 'Fire');
  await stack(page, '4,4').click();
  await stack(page, '5,4').click();
  await player.enter('35');
  await added(player, 'fire foot at picket loss 35');

  await tool(page, 'Main position');
  await page.mouse.click(...(await pointOf(page, 18, 4)));
  await expect(player.text).toContainText('objective Mill points 50 at (18,4) held allied main');
  await player.settled();
  await page.mouse.click(...(await pointOf(page, 18, 4)));
  await expect(player.notice).toContainText('Mill is no longer a main position');
  await expect(player.text).not.toContainText('main');

  await tool(page, 'Look');
  await stack(page, '5,4').click();
  await expect(page.getByRole('complementary', { name: 'History' })).toContainText('35');
});

test('the keyboard does what the mouse does', async ({ player, page }) => {
  await openCrossing(player);
  await page.getByRole('tab', { name: 'Look' }).focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Tab', 'Tab', 'n']) await page.keyboard.press(key);
  await expect(page.locator('.advice')).toContainText('Hex 4,4 · Les </script> Bleus');
  await page.keyboard.press('Enter');
  await expect(page.locator('.advice')).toContainText('now click where to');
  for (const key of ['+', 'Shift+ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await added(player, 'move foot to (9,5)');
});

test('the battle plays, and goes out as pictures and as a replay', async ({ player, page }) => {
  await openSample(player, 'Map');
  await expect(page.locator('.stage')).toContainText('Valdesueño');
  await player.button('Play').click();
  await expect(page.locator('.caption')).toContainText('Turn 1,');
  await player.button('Pause').click();
  await page.getByRole('slider').fill('7');
  await player.reload();
  await expect(page.locator('.caption')).toContainText('Turn 7,');
  const save = async (form: RegExp) => {
    await player.button('Download').click();
    return player.downloaded(() => player.button(form).click());
  };
  expect(widthOfPng((await save(/PNG/)).bytes)).toBeGreaterThanOrEqual(1200);
  writeFileSync(test.info().outputPath('game.turns'), await player.savedText());
  const terrain = inRoot('samples/valdesueno/Maps/Valdesueno.map');
  const drawn = program(test.info().outputDir, 'map', 'game.turns', '--turn', '7', '--terrain', terrain);
  expect((await save(/SVG/)).bytes.toString()).toBe(drawn);

  const stacks = await page.locator('[data-hex]').count();
  writeFileSync(test.info().outputPath('replay.html'), (await save(/replay/)).bytes);
  await page.goto(pathToFileURL(test.info().outputPath('replay.html')).href);
  await page.getByRole('slider').fill('7');
  await expect(page.locator('output')).toContainText('Turn 7,');
  await expect(page.locator('[data-hex]')).toHaveCount(stacks);
});

test("a side's replay has nothing of the enemy, and names stay text", async ({ player, page }) => {
  await openCrossing(player);
  await page.getByLabel('For').selectOption({ label: 'french' });
  await player.settled();
  await player.button('Download').click();
  const { bytes } = await player.downloaded(() => player.button(/replay/).click());
  expect(bytes.toString()).not.toMatch(/picket|reserve/);
  writeFileSync(test.info().outputPath('replay.html'), bytes);
  await page.goto(pathToFileURL(test.info().outputPath('replay.html')).href);
  await expect(page.locator('h1')).toHaveText('The <b>Crossing</b>, as known to the French');
  await stack(page, '4,4').click();
  await expect(page.locator('#here')).toContainText('Les </script> Bleus');
});

test('a log without its map has a plain grid, and a damaged map is told of', async ({ player, page }) => {
  await player.open('game.turns', program(inRoot('samples/valdesueno/Maps'), 'import', '../Saves'));
  await player.tab('Map');
  await expect(page.locator('.map')).toContainText('so the ground is a plain grid');
  const whole = readFileSync(inRoot('samples/valdesueno/Maps/Valdesueno.map'), 'utf8');
  await player.give(player.button("Choose the game's map"), file('cut.map', whole.slice(0, 300)));
  await expect(page.locator('.map .messages')).toContainText(/cut.map, line \d/);
  await player.give(player.button("Choose the game's map"), file('renamed.map', whole));
  await expect(page.locator('.stage .m-wood')).toHaveCount(1);
});

test('the after-action report can be posted, and its maps and chart saved', async ({ player }) => {
  await openSample(player, 'After action');
  await expect(player.report).toContainText('the Allies won, and defeated the French in detail');
  expect(await player.copied('Copy for a forum')).toContain('[u]The battle, turn by turn[/u]');
  for (const title of ['The field at the end', 'Losses, turn by turn']) {
    const { bytes } = await player.downloaded(() => player.button(`Save as PNG: ${title}`).click());
    expect(widthOfPng(bytes)).toBeGreaterThanOrEqual(1200);
  }
  expect(await player.reportAs('Web page (HTML)')).toContain('class="m-wood"');
});
