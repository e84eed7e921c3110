import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export const ROOT = resolve(__dirname, '../..');
export const PAGE = join(ROOT, 'build/adjutant.html');
export const ADDRESS = pathToFileURL(PAGE).href;
export const inRoot = (...path: string[]) => join(ROOT, ...path);

export function program(folder: string, ...words: string[]): string {
  const ran = spawnSync(process.env.ADJUTANT_PROGRAM ?? inRoot('build/adjutant'), words, {
    cwd: folder,
    encoding: 'utf8',
  });
  if (ran.error) throw ran.error;
  return ran.stdout;
}

const storedDrafts = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('adjutant').onsuccess = ({ target }) => {
          const all = (target as IDBOpenDBRequest).result.transaction('drafts').objectStore('drafts').getAll();
          all.onsuccess = () => resolve(JSON.stringify(all.result));
        };
      }),
  );

/** Waits until the browser's storage holds the text. */
export const kept = (page: Page, text: string) => expect.poll(() => storedDrafts(page)).toContain(text);

/** The page as a player drives it. */
export class Player {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: typeof name === 'string' });
  card = (title: string) => this.page.locator('.card', { hasText: title }).click();
  tab = (name: string | RegExp) => this.page.getByRole('tab', { name, exact: typeof name === 'string' }).click();
  blank = (label: string) => this.page.getByLabel(label, { exact: true });
  picker = (label: string) => this.page.getByRole('combobox', { name: label, exact: true });
  get verdict() {
    return this.page.getByRole('region', { name: 'Verdict' });
  }
  get report() {
    return this.page.locator('.paper, .result');
  }
  get text() {
    return this.page.locator('.cm-content');
  }
  get outcome() {
    return this.page.locator('.outcome');
  }
  get notice() {
    return this.page.locator('.notice');
  }

  async settled() {
    await expect(this.page.locator('main')).toBeVisible();
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
  }

  /** A reading waits for the write in hand, and the page may have one more to follow it. */
  async reload() {
    await storedDrafts(this.page);
    await storedDrafts(this.page);
    await this.page.reload();
    await this.settled();
  }

  /** Keeps the next such call from the engine, until the function that it returns is called. */
  async hold(command: string): Promise<() => Promise<unknown>> {
    await this.page.evaluate((wanted) => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.call?.command !== wanted) return post.call(this, message);
        Worker.prototype.postMessage = post;
        addEventListener('release', () => post.call(this, message), { once: true });
        document.body.dataset.held = wanted;
      };
    }, command);
    return async () => {
      await expect(this.page.locator('body')).toHaveAttribute('data-held', command);
      return this.page.evaluate(() => dispatchEvent(new Event('release')));
    };
  }

  /** The whole text of the one file that Save downloads. */
  async savedText(): Promise<string> {
    return (await this.downloaded(() => this.button('Save').click())).bytes.toString();
  }

  async give(button: Locator, files: Parameters<Locator['setInputFiles']>[0]) {
    const chooser = this.page.waitForEvent('filechooser');
    await button.click();
    await (await chooser).setFiles(files);
  }

  async open(name: string, content: string | Buffer) {
    await this.give(this.button(/^Open a log/), file(name, content));
    await expect(this.verdict).toBeVisible();
    await this.settled();
  }

  async sample(title: string) {
    await this.card(title);
    await expect(this.verdict).toContainText('No errors');
    await this.settled();
  }

  /** Each in turn, with Enter after it. */
  async enter(...texts: string[]) {
    for (const text of texts) {
      await this.page.keyboard.type(text);
      await this.page.keyboard.press('Enter');
    }
  }

  async form(title: string) {
    await this.settled();
    if (await this.page.getByRole('tab', { name: title, exact: true }).count()) await this.tab(title);
    else {
      await this.button('More…').click();
      await this.page.getByRole('dialog').getByRole('button', { name: title, exact: true }).click();
    }
    await this.settled();
    await this.page.locator('.record [name]').first().focus();
  }

  async added(statement: string) {
    await expect(this.outcome).toContainText(`Added ${statement}`);
    await this.settled();
  }

  async typeAtEnd(text: string) {
    await this.text.focus();
    await this.page.keyboard.press('Control+End');
    await this.page.keyboard.insertText(text);
  }

  async downloaded(act: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const download = this.page.waitForEvent('download');
    await act();
    return { name: (await download).suggestedFilename(), bytes: readFileSync(await (await download).path()) };
  }

  async reportAs(format: string): Promise<string> {
    await this.settled();
    await this.button('Download').click();
    return (await this.downloaded(() => this.button(format).click())).bytes.toString();
  }

  async copied(button: string): Promise<string> {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.button(button).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe('');
    return read();
  }
}

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

/** No test can work the system's own file dialog, so the page gets the kind that Firefox has. */
export async function start(page: Page): Promise<Player> {
  await page.addInitScript(() =>
    Object.assign(window, { showOpenFilePicker: undefined, showSaveFilePicker: undefined }),
  );
  await page.goto(ADDRESS);
  const player = new Player(page);
  await player.settled();
  return player;
}

/** Every test also fails on an uncaught error, or on any request. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) => /^(blob:|data:)/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()),
    );
    await use(await start(page));
    expect(faults).toEqual([]);
  },
});

export const BATTLE = `game "The Ridge" turns 12
rules nhwc
side french men 31,000
  unit 1/9 "1/9e Légère" infantry battalion men 9,000 in "Brigade Ombre"
  unit guns "Batterie à pied" battery guns 8
  leader Ney marshal
side allied men 32,000
  unit 1/88th "Connaught Rangers" infantry battalion men 9,000
  unit 2/88th infantry battalion men 400
objective Hill points 50 held allied
turn 1
`;

export const CAMPAIGN = `rules cwol
player Ames of union party republican rank general
player Bell of confederate party nationalist rank general
appoint Ames congressman IL
unit US1IN men 4,000 co Ames
unit CS1IN men 4,000 co Bell
city Cairo level 2 held confederate
`;

export const scenario = (ending: string) =>
  readdirSync(inRoot('tests/fixtures'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.toLowerCase().endsWith(ending))
    .map((name) => inRoot('tests/fixtures', name));

/** The invented scenario, as a log that opens on its guesses. */
export async function startScenario(player: Player, club = 'nhwc') {
  await player.card('Start from a scenario');
  await player.give(player.button('Choose files'), [...scenario('.scn').slice(0, 1), ...scenario('.oob')]);
  await player.page.getByRole('combobox', { name: 'Club' }).selectOption(club);
  await player.button('Start the log').click();
  await expect(player.page.locator('.guesses')).toBeVisible();
  await player.settled();
}

export async function closeRidge(player: Player) {
  await player.card('Close a finished game');
  await player.blank('Title').fill('The Ridge');
  await player.blank('Turns played').fill('30');
  const sides = [
    ['Quillfeather', '68,000', '15,000', '3,000', '40'],
    ['Marchbanks', '72,000', '6,000', '1,000', '0'],
  ];
  for (const [side, figures] of sides.entries()) {
    for (const [i, label] of ['Players', 'Men at the start', 'Infantry lost', 'Cavalry lost', 'Guns lost'].entries())
      await player
        .blank(label)
        .nth(side)
        .fill(figures[i] ?? '');
  }
  await player.blank('How many').fill('3');
  await player.page.getByLabel('Of what').selectOption('infantry battalions');
  await player.page.getByLabel('Taken by').selectOption({ label: 'allied' });
  await player.page.locator('[name="captures.0.way"]').selectOption('surrounded');
}

export { expect };
