// Measures the page. ADJUTANT_LOGS names the folder in which tests/bench has written its logs.

import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ADDRESS, expect, type Player, test } from './support';

test.describe.configure({ mode: 'serial' });

const written = (name: string) => readFileSync(`${process.env.ADJUTANT_LOGS}/${name}`, 'utf8');

function report(what: string, times: number[]) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  console.log(`| ${what} | ${sorted[sorted.length >> 1]} ms | ${sorted.at(-1)} ms |`);
}

/** From the next key or click until that part of the page has been drawn, no longer busy, with those words in it. */
async function timed(page: Page, selector: string, words: string, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(
    ([within, wanted]) => ({
      done: new Promise<number>((resolve) => {
        let start: number | undefined;
        for (const name of ['keydown', 'click', 'input'])
          addEventListener(name, ({ timeStamp }) => (start ??= timeStamp), { capture: true, once: true });
        const observer = new MutationObserver(() => {
          if (!start || !document.querySelector(`${within}:not([aria-busy=true])`)?.textContent?.includes(wanted))
            return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - (start ?? 0))));
        });
        observer.observe(document.body, { subtree: true, attributes: true, childList: true });
      }),
    }),
    [selector, words],
  );
  await act();
  return watch.evaluate(({ done }) => done);
}

async function measureMap(player: Player, page: Page) {
  const [openings, steps]: number[][] = [[], []];
  for (let run = 0; run < 5; run++) {
    await player.tab('Score');
    await player.settled();
    openings.push(await timed(page, '.map', 'Turn 44', () => player.tab('Map')));
  }
  report('Opening the map of 44 turns', openings);
  await player.button('Enlarge').click();
  await page.getByRole('slider').focus();
  for (let turn = 43; turn > 20; turn--)
    steps.push(await timed(page, '.caption', `Turn ${turn}`, () => page.keyboard.press('ArrowLeft')));
  report("A step of the map's slider", steps);

  for (let times = 0; times < 3; times++) await player.button('Zoom in').click();
  await page.mouse.move(850, 480);
  await page.mouse.down();
  const frames = await page.evaluate(async () => {
    const times: number[] = [];
    const frame = () => new Promise(requestAnimationFrame);
    for (let step = 0, last = await frame(); step < 180; step++) {
      const at = { clientX: 850 + 380 * Math.sin(step / 15), clientY: 480 + 200 * Math.sin(step / 10) };
      dispatchEvent(new MouseEvent('mousemove', { ...at, view: window, cancelable: true }));
      const now = await frame();
      times.push(now - last);
      last = now;
    }
    return times;
  });
  report('A frame of a pan, zoomed in', frames);
}

function battle(lines: number): string {
  const log = ['rules nhwc'];
  for (const side of ['f', 'a'])
    log.push(
      `side ${side}`,
      ...Array.from({ length: 200 }, (_, n) => `  unit ${side}${n} "${n}e Légère" infantry battalion men 900`),
    );
  for (let n = 0; log.length < lines; n++) {
    const [one, other] = n % 2 ? 'fa' : 'af';
    log.push(
      n % 100 === 0
        ? `turn ${n / 100 + 1}`
        : `  fire ${one}${(n * 7) % 200} at ${other}${(n >> 1) % 200} loss ${1 + (n % 30)}`,
    );
  }
  return `${log.join('\n')}\n`;
}

test('opening', async ({ context }) => {
  const times: number[] = [];
  for (let run = 0; run < 7; run++) {
    const page = await context.newPage();
    await page.goto(ADDRESS, { waitUntil: 'commit' });
    const ready = await page.waitForFunction(
      () => document.querySelector('main[aria-busy=false]') && performance.now(),
    );
    times.push(Number(await ready.jsonValue()));
    await page.close();
  }
  console.log('| In the page | Median | Slowest |\n| --- | ---: | ---: |');
  report("From opening the file to the engine's first answer", times);
});

test('typing', async ({ player, page }) => {
  await player.open('battle.turns', battle(5000));
  await player.typeAtEnd('');
  const times: number[] = [];
  for (const key of [...'fire f1 at a2 loss 25\n'.repeat(3)]) {
    times.push(await timed(page, '.status', '', () => page.keyboard.type(key)));
    await page.waitForTimeout(120);
  }
  await expect(player.verdict).toContainText('No errors');
  report('From a keystroke to the messages and verdict, in a battle of 5,000 lines', times);
});

test('reporting', async ({ player, page }) => {
  await player.open('campaign.turns', written('sprawling/ordinary.turns'));
  const times: Record<string, number[]> = {};
  const time = async (what: string, words: string, act: () => Promise<unknown>) => {
    times[what] = [...(times[what] ?? []), await timed(page, '.answer', words, act)];
    await player.settled();
  };
  for (let run = 0; run < 5; run++) {
    await time('audit', 'Audit of', () => player.tab('Audit'));
    await time('status', 'Status of', () => player.tab('Status'));
    await time('score, with its charts', 'CWOL scores', () => player.tab('Score'));
    await time("explanation of a president's score", 'Postings of', () =>
      player.report.getByRole('button', { name: 'US-0', exact: true }).click(),
    );
  }
  for (const [what, each] of Object.entries(times)) report(`The ordinary campaign's ${what}`, each);
});

for (const count of [44, 440]) {
  test(`reading ${count} saves`, async ({ player, page }) => {
    const game = `${process.env.ADJUTANT_LOGS}/growth/saves-${count}`;
    const files = readdirSync(game, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
    const times: number[] = [];
    for (let run = 0; run < 3; run++) {
      await page.goto(`${ADDRESS}#saves`);
      await player.reload();
      const chooser = page.waitForEvent('filechooser');
      await player.button('Choose files').click();
      const start = Date.now();
      await (await chooser).setFiles(files.map((name) => `${game}/${name}`));
      await player.button('Score the battle').waitFor();
      times.push(Date.now() - start);
    }
    report(`From choosing ${count} saves to their battle`, times);
  });
}

test('the map', async ({ player, page }) => {
  const game = `${process.env.ADJUTANT_LOGS}/growth/saves-44`;
  const files = readdirSync(game, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
  await player.card('Read saved games');
  await player.give(
    player.button('Choose files'),
    files.map((name) => `${game}/${name}`),
  );
  await player.button('Score the battle').click();
  await measureMap(player, page);
});

for (const [size, units] of [
  ['usual', '1,500'],
  ['wide', '15,000'],
]) {
  test(`keeping the ${size} campaign`, async ({ player, page }) => {
    await player.open('campaign.turns', written(`growth/${size}.turns`));
    const entries: number[] = [];
    for (let run = 1; run <= 7; run++) {
      await player.form('Battle');
      await player.picker('Attacker').fill(`US${run}IN`);
      await player.blank('Loss').first().fill('10');
      await player.picker('Defender').fill(`CS${run}IN`);
      await page.getByLabel('Winner').selectOption('union');
      entries.push(await timed(page, '.outcome', `US${run}IN has`, () => player.button('Add').click()));
    }
    report(`From Add to a battle's effect, in week 30 with ${units} units`, entries);
    await player.tab('Spreadsheet');
    const pastes: number[] = [];
    for (let run = 0; run < 5; run++) {
      // Chromium takes many seconds to delete a selection of that many lines.
      await page.getByLabel('Or paste cells').evaluate((box: HTMLTextAreaElement) => {
        box.value = '';
        box.dispatchEvent(new Event('input'));
        box.focus();
      });
      await player.settled();
      await page.evaluate((cells) => navigator.clipboard.writeText(cells), written(`growth/${size}.tsv`));
      pastes.push(await timed(page, '.imported', 'Moves (', () => page.keyboard.press('Control+V')));
    }
    report(`From pasting their ${units} positions to the changes`, pastes);
  });
}
