import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { BATTLE, CAMPAIGN, expect, file, inRoot, type Player, program, test } from './support';

const SIDES = [
  ['union', 'US', 'republican'],
  ['confederate', 'CS', 'nationalist'],
];
const each = (count: number, row: (n: number, side: string[]) => string) =>
  SIDES.flatMap((side) => Array.from({ length: count }, (_, n) => row(n + 1, side)));

const PLAYERS = [
  'Player,Side,Party,Rank,Email',
  ...each(60, (n, [side, code, party]) => `Officer ${code[0]}${n},${side},${party},colonel,${code}${n}@example.org`),
];
const UNITS = [
  'Unit,Men,Commander',
  ...each(150, (n, [, code]) => `${code}${n}IN,4000,Officer ${code[0]}${(n % 60) + 1}`),
];
const battles = (turn: number) =>
  [
    'Turn\tBattle\tUnit\tLoss\tWinner',
    ...Array.from({ length: 20 }, (_, n) =>
      SIDES.map(
        ([, code], i) =>
          `${turn}\tFord ${turn}-${n}\t${code}${turn * 20 + n}IN\t${111 * (i + 1) + n}\t${SIDES[n % 2][0]}`,
      ),
    ).flat(),
  ].join('\n');

async function seal(player: Player, turn: number): Promise<string> {
  await player.button(`Seal to turn ${turn}`).click();
  await expect(player.report).toContainText(`Sealed to turn ${turn}`);
  return player.copied('Copy the code');
}

async function published(player: Player): Promise<Record<string, string>> {
  const { bytes } = await player.downloaded(() => player.button('Download the zip').click());
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));
}

async function retype(page: Page, old: string, text: string) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+f');
  await page.keyboard.type(old);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.insertText(text);
}

test('three weeks of a campaign go from sheets to a zip that leaks nothing, and an edit is caught', async ({
  player,
  page,
}) => {
  await player.card('Start a campaign');
  await player.blank("The campaign's name").fill('The Invented War');
  await player.give(player.button('Choose files'), [
    file('players.csv', PLAYERS.join('\n')),
    file('units.csv', UNITS.join('\n')),
  ]);
  await player.button('Start the log').click();
  const codes: string[] = [];
  for (const turn of [1, 2, 3]) {
    await player.tab('Spreadsheet');
    await page.getByLabel('Or paste cells').fill(battles(turn));
    await player.button('Add to the log').click();
    await expect(player.outcome).toContainText(`turn ${turn}`);
    await player.tab('Publish');
    codes.push(await seal(player, turn));
    const documents = await published(player);
    expect(Object.keys(documents)).toHaveLength(3 + 2 + 120);
    expect(documents['public.html']).toContain(codes.at(-1));
    expect(documents['sides/union.html']).toContain('US150IN');
    expect(documents['mail-merge.csv']).toContain('CS60@example.org');
    for (const [name, text] of Object.entries(documents)) {
      const secret = /union|officer-u/.test(name)
        ? /CS\d+IN/
        : /confederate|officer-c/.test(name)
          ? /US\d+IN/
          : /[UC]S\d+IN/;
      expect(secret.exec(text)?.[0], name).toBeUndefined();
    }
  }

  await player.blank('The code').fill(codes[0]);
  await expect(player.report).toContainText('vouches for this log up to the close of turn 1');
  await retype(page, 'US20IN loss 111', 'US20IN loss 11');
  await expect(player.report).toContainText('This is NOT the log that was sealed');
  await expect(page.locator('.text .messages')).toContainText('Turn 1 has been changed');
  await player.button('Download the zip').click();
  await expect(player.report).toContainText('Nothing is published');
  await player.button('Seal a correction').click();
  await player.enter('A loss was mistyped');
  await expect(player.verdict).toContainText('No errors');
  expect((await published(player))['public.html']).toContain('A loss was mistyped');
});

test("the zip holds the program's own documents", async ({ player }) => {
  await player.sample('The Western War');
  await player.tab('Publish');
  const documents = await published(player);
  for (const [name, ...audience] of [
    ['public.html', '--public'],
    ['sides/union.html', '--side', 'union'],
  ])
    expect(documents[name]).toBe(
      program(inRoot('samples'), 'score', 'western-war.turns', '--format', 'html', ...audience),
    );
});

test("a campaign's report goes to a forum only as the public's copy", async ({ player }) => {
  await player.sample('The Western War');
  await expect(player.report).toContainText("UMPIRE'S COPY");
  for (const button of ['Copy summary', 'Copy public report'])
    expect(await player.copied(button)).not.toMatch(/UMPIRE|[UC]S\d+[A-Z]{2}|Men lost/);
  await player.tab('Status');
  await expect(player.button(/^Copy/)).toHaveCount(0);

  await player.button(/first page/).click();
  await player.card('Compare two logs');
  await player.give(
    player.button('Choose files').first(),
    ['a', 'b'].map((name) => file(`${name}.turns`, `rules cwol\nnote "${name}"\n`)),
  );
  await expect(player.report).toContainText("UMPIRE'S COPY");
  await expect(player.button(/^Copy/)).toHaveCount(0);
});

test('a turn is recorded in a new file that the log includes', async ({ player, page }) => {
  await player.give(player.button(/^Open a log/), [
    file('war.turns', `${BATTLE}include "week*.turns"\n`),
    file('week09.turns', 'turn 9\n'),
  ]);
  await player.button('New file').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('week10.turns');
  await page.keyboard.press('Enter');
  await player.form('Next turn');
  await player.enter('');
  await player.added('turn 10');
  const saved = await player.downloaded(() => player.button('Save').click());
  expect([saved.name, saved.bytes.toString()]).toEqual(['week10.turns', 'turn 10\n']);
});

test('an entry goes into the open turn, whichever file is showing', async ({ player, page }) => {
  await player.give(player.button(/^Open a log/), [
    file('war.turns', `${BATTLE}include "week*.turns"\n`),
    file('week2.turns', 'turn 2\n'),
    file('week10.turns', 'turn 10\nunit late battery of french guns 4\n'),
  ]);
  for (const [showing, loss] of [
    ['war.turns', '11'],
    ['week2.turns', '12'],
  ]) {
    await page.getByLabel('File', { exact: true }).selectOption(showing);
    await player.form('Fire');
    await player.enter('late', 'conn', loss);
    await player.added(`fire late at 1/88th loss ${loss} to week10.turns`);
  }
  const saved = await player.downloaded(() => player.button('Save').click());
  expect(saved.name).toBe('week10.turns');
  expect(saved.bytes.toString()).toContain('guns 4\n  fire late at 1/88th loss 11\n  fire late at 1/88th loss 12\n');
});

for (const skipped of ['week2.turns', 'turn2.turn', 'turn2', 'turn2.turns.txt']) {
  test(`nothing is sealed or published while ${skipped} is skipped`, async ({ player }) => {
    await player.give(player.button(/^Open a log/), [
      file('war.turns', `${CAMPAIGN}include "turn*.turns"\n`),
      file('turn1.turns', 'turn 1\n'),
      file(skipped, 'turn 2\n'),
      file('turn3.turns', 'turn 3\n'),
    ]);
    await player.tab('Publish');
    await player.button('Seal to turn 3').click();
    await player.button('Download the zip').click();
    const outcomes = player.page.locator('.step-outcome.disputed');
    await expect(outcomes).toContainText([/Nothing was added/, /Nothing is published/]);
    await expect(outcomes).toContainText([skipped, skipped]);
    await expect(player.text).not.toContainText('salt');
  });
}

test("as CSV, each briefing has its own side's affairs", async ({ player, page }) => {
  await player.open('war.turns', `${CAMPAIGN}turn 1\n`);
  await player.tab('Publish');
  await page.getByRole('combobox', { name: /^As/ }).selectOption('csv');
  const documents = await published(player);
  await expect(player.report).toContainText('2 briefings');
  expect(documents['sides/union.csv']).toContain('US1IN');
  expect(documents['sides/union.csv']).not.toContain('CS1IN');
  expect(documents['sides/confederate.csv']).toContain('CS1IN');
});
