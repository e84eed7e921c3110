import { readdirSync, readFileSync } from 'node:fs';
import { expect, file, inRoot, type Player, program, test } from './support';

const GAME = inRoot('samples/valdesueno');
const save = (turn: number) => `${GAME}/Saves/turn${String(turn).padStart(2, '0')}.btl`;
const saves = (last: number) => Array.from({ length: last - 1 }, (_, n) => save(last - n));

async function read(player: Player, last: number) {
  await player.card('Read saved games');
  await player.give(player.button('Choose files'), saves(last));
  await expect(player.report).toContainText('its scenario, Valdesueño, an invented battle, was not found');
  await player.reload();
  await player.give(player.button('Choose a folder'), GAME);
}

test('from the sample to a posted result, with nothing typed', async ({ player, page }) => {
  await player.card('Valdesueño');
  await expect(player.report).toContainText('12 saves, to the close of turn 12 of 12');
  await expect(page.locator('.given')).toContainText('only on imitation saves');
  await player.button('Score the battle').dblclick();
  await expect(player.verdict).toContainText('7 open questions, with up to 13 bonus points for allied');
  expect(await player.savedText()).toBe(program(`${GAME}/Maps`, 'import', '../Saves'));

  await player.tab('Questions (7)');
  await page.getByRole('group', { name: '42e-Hussards' }).getByRole('button', { name: 'Surrounded' }).dblclick();
  await expect(player.verdict).toContainText('allied 3.00');
  await player.reload();
  await player.button('Cavalry squadron').click();
  await expect(player.verdict).toContainText('allied 0.00 · 6 open questions');
  await player.settled();
  await page
    .getByRole('group', { name: 'Batterie-Songeur' })
    .getByRole('button', { name: 'Destroyed in a melee' })
    .click();
  await player.button('None of these 5 units was captured').click();
  await expect(player.verdict).not.toContainText('open question');
  await player.settled();
  expect(await player.copied('Copy summary')).toContain(
    'Defeat in detail won by allied in turn 12[/b]\nBonus points: french 0.00, allied 2.00',
  );
});

test('while the game runs, a player is asked his side, and sees only his own army', async ({ player, page }) => {
  const showsNoEnemy = async () => {
    await player.settled();
    expect(await page.locator('#app').innerText()).not.toMatch(/Foot|Dragoons|Battery/);
  };
  await read(player, 6);
  await expect(page.getByRole('region', { name: 'Which side' })).toBeVisible();
  await showsNoEnemy();
  await player.button('I play french').click();
  await player.button('Score the battle').click();
  await expect(page.locator('.fog')).toBeVisible();
  await player.settled();
  for (const tab of await page.locator('.reports [role=tab]').all()) {
    await tab.click();
    await showsNoEnemy();
  }
  await player.tab('Status');
  await expect(player.report).toContainText('1/201e Ligne');

  const dropped = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'next.bte'));
      return transfer;
    },
    readFileSync(save(7), 'utf8'),
  );
  await page.locator('.reports').dispatchEvent('drop', { dataTransfer: dropped });
  await expect(page.locator('.from-sheet')).toContainText('1 save, to the close of turn 6 of 12');
  await showsNoEnemy();
  await player.button('Add to the log').dblclick();
  await expect(player.report).toContainText('after turn 6 of 12');
  await player.reload();
  await showsNoEnemy();

  const log = await player.savedText();
  await player.button('adjutant: the first page').click();
  await player.give(player.button(/^Open a log/), file('again.turns', log));
  await expect(player.button('I play allied')).toBeVisible();
  await showsNoEnemy();
  await player.button('I play french').click();
  await player.form('End the game');
  await player.button('Add').click();
  await expect(player.text).toContainText('end');
});

test('a game that is over needs no side', async ({ player }) => {
  await read(player, 10);
  await player.button('The game is over').click();
  await expect(player.report).toContainText('The game ends where the last save leaves it, after turn 9');
  await player.button('Score the battle').click();
  await expect(player.verdict).toContainText('in turn 9');
});

test('saves of several battles are told apart, and a bad one is named', async ({ player, page }) => {
  await player.card('Read saved games');
  const other = readFileSync(save(3), 'utf8').replace('Valdesueño', 'Elsewhere');
  const all = [2, 3].map((turn) => file(`t${turn}.btl`, readFileSync(save(turn))));
  await player.give(player.button('Choose files'), [
    ...all,
    file('x.btl', other),
    file('y.bte', 'PEM Header\n0\nk#!q\n'),
  ]);
  await expect(page.getByRole('dialog')).toContainText('Valdesueño, an invented battle (2 saves)');
  await player.button('Unreadable (1 save)').click();
  await expect(player.report).toContainText('PBEM Encryption');
});

test('the closing form fills itself from the last save', async ({ player }) => {
  await player.card('Close a finished game');
  const setUp = ['Scenarios', 'OOBs'].map((folder) => `${GAME}/${folder}/${readdirSync(`${GAME}/${folder}`)[0]}`);
  await player.give(player.button('Choose files'), [save(13), ...setUp]);
  await expect(player.report).toContainText('Defeat in detail won by allied in turn 12');
  const [french, allied] = readFileSync(save(13), 'utf8').split('\n')[11]?.split(' ') ?? [];
  await expect(player.blank('Infantry lost').nth(0)).toHaveValue(Number(french).toLocaleString('en'));
  await expect(player.blank('Infantry lost').nth(1)).toHaveValue(Number(allied).toLocaleString('en'));
  await expect(player.page.locator('.drop')).toContainText('Gone from the field, of french: 2 × battery');
  await player.page.getByLabel('Club').selectOption('tiller');
  await expect(player.report).toContainText('a major victory for allied');
  await expect(player.report).toContainText('Assumed values');
});
