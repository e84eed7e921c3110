import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const DEBIAN = {
  fmt: 'libfmt-dev',
  'nlohmann/json': 'nlohmann-json3-dev',
  utf8proc: 'libutf8proc-dev',
  dtl: 'libdtl-dev',
  'robin-map': 'robin-map-dev',
  libmd: 'libmd-dev',
  minizip: 'libminizip-dev',
  zlib: 'zlib1g-dev',
  pugixml: 'libpugixml-dev',
};
const EMSCRIPTEN = {
  Emscripten: 'LICENSE',
  musl: 'system/lib/libc/musl/COPYRIGHT',
  'libc++': 'system/lib/libcxx/LICENSE.TXT',
};

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

/** Debian's file lists every one of Boost's authors, in 2 MB. The licence is its last paragraph of that name. */
function boostLicence(): string {
  const folder = readdirSync('/usr/share/doc').find((name) => /^libboost[\d.]+-dev$/.test(name)) ?? 'libboost-dev';
  const licence = read('/usr/share/doc', folder, 'copyright')
    .split('\n\n')
    .findLast((part) => part.startsWith('License: BSL-1.0\n '));
  if (!licence) throw new Error("Boost's licence was not found");
  return licence.replace(/^ \.?/gm, '');
}

function emscriptenRoot(engine: string): string {
  const root = /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/cmake\/Modules/m.exec(read(engine, 'CMakeCache.txt'))?.[1];
  if (!root) throw new Error('the engine was not built with Emscripten');
  return root;
}

function npmLicence(folder: string): string {
  return read(folder, readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? 'LICENSE');
}

/** Of each library that is in the page, from that library's own files. */
export function noticesOf(web: string, engine: string, packages: string[]): string {
  const notices: [string, string][] = [['Boost', boostLicence()]];
  for (const [name, folder] of Object.entries(DEBIAN))
    notices.push([name, read('/usr/share/doc', folder, 'copyright')]);
  for (const [name, file] of Object.entries(EMSCRIPTEN)) notices.push([name, read(emscriptenRoot(engine), file)]);
  for (const name of packages) notices.push([name, npmLicence(join(web, 'node_modules', name))]);
  return notices.map(([name, text]) => `==== ${name} ====\n\n${text.trim()}\n`).join('\n');
}
