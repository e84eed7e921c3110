// An umpire's weeks, by mouse and without the editor.

import { strFromU8, unzipSync } from 'fflate';
import { CAMPAIGN, expect, type Player, test } from './support';
import { Workbook } from './workbook';

const shot = (player: Player, name: string) =>
  process.env.ADJUTANT_SHOTS && player.page.screenshot({ path: `${process.env.ADJUTANT_SHOTS}/umpire-${name}.png` });

const preview = (player: Player) => player.page.locator('.from-sheet .imported');

async function offer(player: Player, book: Workbook) {
  await player.tab('Spreadsheet');
  await player.give(player.button('Choose files'), book.file);
  await expect(preview(player)).not.toBeEmpty();
  await player.settled();
}

async function take(player: Player) {
  await player.button('Add to the log').dblclick();
  await expect(player.outcome).toContainText('Added');
  await player.settled();
}

async function choose(player: Player, label: string, name: string) {
  await player.picker(label).fill(name);
  await player.page.getByRole('listbox').getByRole('option').first().click();
}

async function publish(player: Player, turn: number) {
  await player.tab('Publish');
  await player.button(`Seal to turn ${turn}`).click();
  await expect(player.report).toContainText(`Sealed to turn ${turn}`);
  await player.settled();
  const zip = await player.downloaded(() => player.button('Download the zip').click());
  return Object.fromEntries(Object.entries(unzipSync(zip.bytes)).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

test('four weeks of a hundred players go from a workbook to the zip', async ({ player, page }) => {
  test.slow();
  const book = new Workbook();
  await player.card('Start a campaign');
  await player.give(player.button('Choose files'), book.file);
  await expect(player.report).toContainText('100 players, 2 cities and 200 units');
  await expect(player.report).toContainText('Left out: the tab Notes of war.xlsx');
  await player.button('Start the log').click();
  await expect(player.blank("The campaign's name")).toBeFocused();
  await page.keyboard.type('The Invented War');
  await player.settled();
  await shot(player, 'start');
  await player.button('Start the log').click();
  await expect(player.verdict).toContainText('No errors');

  // Week 1: a battle and everybody's moves. One brigade is weaker for no reason that the sheets give.
  book.fight(1, 'Mill Ford', 'F7', ['US2IN', 150], ['CS2IN', 300]);
  for (const unit of book.Units) unit.Square = `${unit.Square}-a`;
  book.row('US9IN').Men = 2950;
  await offer(player, book);
  await expect(preview(player)).toContainText('Moves (200)');
  await page.getByLabel(/US9IN has 2,950 men.*Did it lose 50 men\?/).check();
  await player.reload();
  await shot(player, 'changes');
  await take(player);
  await player.tab('Publish');
  await page.getByText('Players with no address (2)').click();
  await player.report.getByRole('button', { name: 'North 50' }).click();
  await page.keyboard.type('north50@example.com');
  await shot(player, 'tasks');
  await player.button('Add').click();
  await expect(player.report).toContainText('Players with no address (1)');
  const first = await publish(player, 1);
  expect(Object.keys(first).filter((name) => name.startsWith('players/'))).toHaveLength(100);
  expect(first['mail-merge.csv']).toContain('The Invented War');
  await offer(player, book);
  await expect(preview(player)).toContainText('Nothing new');

  // Week 2: an election and a city from the workbook; a promotion and a vacancy at the desk.
  book.row('North 1').Office = '';
  book.row('North 3').Office = 'President';
  book.fight(2, 'Dover Heights', 'Dover', ['US4IN', 100], ['CS4IN', 450]);
  book.row('US4IN').Square = 'Dover';
  book.row('Dover')['Held by'] = 'Union';
  await offer(player, book);
  await expect(preview(player)).toContainText('President (union): North 3, in place of North 1');
  await shot(player, 'election');
  await take(player);
  await player.tab('Status');
  await player.report.getByRole('button', { name: 'North 4', exact: true }).first().dblclick();
  await shot(player, 'desk');
  await page.getByRole('dialog').getByRole('button', { name: 'Promote' }).click();
  await page.getByLabel('Rank').selectOption({ label: 'Brigadier general' });
  await player.button('Add').click();
  await player.added('promote "North 4" brigadier-general');
  book.row('North 4').Rank = 'Brigadier General';
  await player.report.locator('td').getByRole('button', { name: 'SecWar' }).first().click();
  await choose(player, 'Player', 'North 5');
  await shot(player, 'vacancy');
  await player.button('Add').click();
  await player.added('appoint "North 5" secwar');
  book.row('North 5').Office = 'Secretary of War';
  await publish(player, 2);

  // Week 3: a newcomer takes over the commands of one who resigns.
  book.Players.push({
    Player: 'South 51',
    Side: 'CSA',
    Party: 'Nationalist',
    Rank: 'Colonel',
    Email: 's51@example.com',
  });
  book.row('CS7IN').Commander = book.row('CS57IN').Commander = 'South 51';
  await offer(player, book);
  await expect(preview(player)).toContainText('Turn 3 opens, since turn 2 is sealed');
  await take(player);
  await player.button('More…').click();
  await shot(player, 'forms');
  await player.enter('resign');
  await choose(player, 'Player', 'South 7');
  await player.button('Add').click();
  await player.added('retire "South 7"');
  await publish(player, 3);

  // Week 4: a loss of week 2 was mistyped in the workbook.
  Object.assign(book.Battles[3] ?? {}, { Loss: 540 });
  book.row('CS4IN').Men = 3000 - 540;
  book.fight(4, 'Pine Ridge', 'G9', ['CS7IN', 60], ['US8IN', 200]);
  await offer(player, book);
  await shot(player, 'correction');
  await player.button(/^Write battle US4IN loss 100 vs CS4IN loss 540/).click();
  await player.button('Break the seal').click();
  await expect(preview(player)).toContainText('Battles (1)');
  await player.settled();
  await take(player);
  await player.tab('Publish');
  await player.button('Seal a correction').click();
  await player.enter('A loss at Dover was mistyped');
  await expect(player.report).toContainText('Sealed to turn 4');
  const last = await publish(player, 4);
  expect(last['public.html']).toContain('A loss at Dover was mistyped');
  expect(last['players/south-51.html']).toContain('Pine Ridge');
  const text = await player.savedText();
  expect(text.match(/^ {2}battle /gm)).toHaveLength(3);
  expect(text.match(/casualties.*/g)).toEqual(['casualties US9IN loss 50']);
});

test('a unit is moved or given a commander from Status, and what was half typed is kept', async ({ player, page }) => {
  await player.open('war.turns', `${CAMPAIGN}unit US2IN men 900\nturn 1\n`);
  await player.form('Move');
  await player.blank('To').fill('F7');
  await player.tab('Status');
  await player.report.getByRole('button', { name: 'US1IN', exact: true }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Move' }).click();
  await expect(player.outcome).toContainText('What was in Move is set aside');
  await player.enter('Cairo');
  await expect(player.text).toContainText('move US1IN to Cairo');
  await player.settled();
  await player.report.locator('[data-task]', { hasText: 'US2IN' }).click();
  await choose(player, 'Commander', 'Ames');
  await player.button('Add').click();
  await expect(player.text).toContainText('assign US2IN co Ames');
});

test('a form that cannot be used says what it needs', async ({ player, page }) => {
  await player.open('war.turns', 'rules cwol\nturn 1\n');
  await page.keyboard.press('Alt+0');
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText([
    'Fighting',
    'Orders',
    'People',
    'Politics',
    'Rulings',
    'Set-up',
  ]);
  await page.keyboard.type('roll');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(/Roll-call.*needs a Congress/);
});
