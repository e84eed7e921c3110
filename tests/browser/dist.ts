// Each copy of the page that ADJUTANT_DIST holds, unpacked outside the checkout.

import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, Player, test } from './support';

const copies = {
  'cp "$ADJUTANT_DIST/adjutant.html" .': 'adjutant.html',
  'unzip -q "$ADJUTANT_DIST/adjutant-windows.zip"': 'adjutant/adjutant.html',
  'dpkg-deb --extract "$ADJUTANT_DIST"/adjutant_*.deb .': 'usr/share/adjutant/adjutant.html',
};

for (const [unpack, path] of Object.entries(copies)) {
  test(`${path} scores a sample`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'Mes jeux é '));
    try {
      execSync(unpack, { cwd: folder });
      await page.goto(pathToFileURL(join(folder, path)).href);
      const player = new Player(page);
      await player.sample('Antietam');
      await expect(player.report).toContainText('8.80 to each union player');
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
