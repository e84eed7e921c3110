import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim();

export default defineConfig({
  outputDir: '../../build-web/test-results',
  reporter: 'dot',
  workers: 2,
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: 'checks', testMatch: '*.spec.ts' },
    { name: 'pictures', testMatch: 'pictures.ts' },
    { name: 'dist', testMatch: 'dist.ts' },
    { name: 'bench', testMatch: 'bench.ts' },
  ],
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath, args: ['--disable-gpu', '--disable-quic'] },
  },
});
