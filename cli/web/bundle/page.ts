// page.ts ROOT ENGINE_FOLDER OUTPUT: puts the engine, the scripts, the samples and the manual into one HTML file.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, buildSync } from 'esbuild';
import type { Bundled } from '../src/bundled';
import { manualFileOf, manualOf, samplesOf } from './contents';
import { noticesOf } from './notices';

const MOST_BYTES = 4_000_000;
const [root = '', engine = '', output = ''] = process.argv.slice(2);
const web = join(root, 'cli/web');
const packages = new Set<string>();

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles, metafile } = buildSync({
    ...options,
    absWorkingDir: web,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ['chrome105', 'firefox113', 'safari16.4'],
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles[0]?.text ?? '';
}

const worker = bundle('src/engine/worker.ts', { alias: { 'emscripten-engine': join(engine, 'engine.js') } });
const script = bundle('src/main.tsx');
const style = bundle('src/page.css');
const replay = { script: bundle('src/map/replay.ts'), style: bundle('src/map/replay.css') };
const notices = noticesOf(web, engine, [...packages].sort());
const bundled: Bundled = { worker, replay, samples: samplesOf(root), manual: manualOf(root), notices };

// Logs hold secrets, so the page may fetch nothing and send nothing, and may run only its own script.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval'`,
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src data:',
  "form-action 'none'",
  "base-uri 'none'",
].join('; ');

const parts: Record<string, string> = {
  policy,
  style,
  script,
  bundled: JSON.stringify(bundled).replaceAll('<', '\\u003c'),
  engine: gzipSync(readFileSync(join(engine, 'engine.wasm')), { level: 9 }).toString('base64'),
};
const page = readFileSync(join(web, 'bundle/shell.html.in'), 'utf8').replace(
  /@(\w+)@/g,
  (_, part: string) => parts[part] ?? '',
);
const size = Buffer.byteLength(page);
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, and may have ${MOST_BYTES}`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
writeFileSync(join(engine, 'NOTICES.txt'), notices);
writeFileSync(join(engine, 'manual.html'), manualFileOf(root));
console.error(`dev: ${output} has ${size.toLocaleString('en')} bytes`);
