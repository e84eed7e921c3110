/** Picks out of a game's folder what one battle needs: its saves, their scenario, its order of battle and its map. */

import { ask } from '../engine/client';
import type { Files, GameFiles, Identity } from '../engine/protocol';
import { choose } from '../parts/dialog';
import { groupedBy } from '../parts/grouped';
import { counted } from '../parts/messages';
import { hasEnding, type Picked, readAll } from './disk';

export const SAVE_ENDINGS = ['.btl', '.bte', '.btc', '.btt'];
const SET_UP_ENDINGS = ['.scn', '.oob', '.map'];
/** Enough for the lines that say what a file is. */
const HEAD_BYTES = 4096;

const leaf = (name: string): string => name.slice(name.lastIndexOf('/') + 1);
const folderOf = (name: string): string => name.slice(0, -leaf(name).length);
export const isCalled = (name: string, wanted: string): boolean => leaf(name).toLowerCase() === wanted.toLowerCase();
export const isGameFile = (name: string): boolean => hasEnding(name, ...SAVE_ENDINGS, ...SET_UP_ENDINGS);
export const savesIn = (files: Files): string[] => [...files.keys()].filter((name) => hasEnding(name, ...SAVE_ENDINGS));

/** With no scenario named, the engine finds the saves' own. */
export function gameFilesOf(files: Files): GameFiles {
  const gameFiles = [...files.keys()].filter(isGameFile);
  const scenarios = gameFiles.filter((name) => hasEnding(name, '.scn'));
  return { given: [...(scenarios.length === 1 ? scenarios : []), ...savesIn(files)], gameFiles };
}

async function identify(picked: Picked[]): Promise<Identity[]> {
  const heads = await readAll(
    picked.map(({ name, file }) => ({ name, file: new File([file.slice(0, HEAD_BYTES)], name) })),
  );
  return ask('identify', { names: [...heads.keys()] }, heads);
}

/** Those of one battle in one folder. Nothing if the player would rather not choose among several. */
async function oneGame(saves: Identity[]): Promise<Identity[] | undefined> {
  const games = groupedBy(saves, ({ name, title }) =>
    [title || 'Unreadable', folderOf(name)].filter(Boolean).join(', in '),
  );
  if (games.length <= 1) return saves;
  const labels = games.map(([words, some]) => `${words} (${counted(some.length, 'save')})`);
  const chosen = await choose('Which battle?', 'These saves are of more than one.', labels);
  return games[labels.indexOf(chosen ?? '')]?.[1];
}

/** The rest of the last folder that was given, in case the saves that need it come later. */
let folder: Picked[] = [];

/** What is held, and what was picked, come to. A save is kept under a name that ends as a save's does. */
export async function gather(held: Files, picked: Picked[]): Promise<Files> {
  const fresh = picked.filter(({ name }) => isGameFile(name) || !name.includes('/'));
  const old = [...held].map(([name, content]) => ({ name, file: new File([content as BlobPart], name) }));
  const pool = new Map([...folder, ...old, ...fresh].map((each) => [each.name, each]));
  const known = await identify([...pool.values()]);
  const among = (some: Picked[], kind: Identity['kind']): Identity[] => {
    const names = new Set(some.map(({ name }) => name));
    return known.filter((each) => each.kind === kind && names.has(each.name));
  };
  const heldSaves = among(old, 'save');
  // The game's own folder has the saves of other games too.
  const isGameFolder = fresh.some(({ name }) => name.includes('/')) && among(fresh, 'scenario').length > 0;
  const newSaves = isGameFolder && heldSaves.length > 0 ? [] : await oneGame(among(fresh, 'save'));
  if (!newSaves) return held;
  if (newSaves.length === 0 && !fresh.some(({ name }) => isGameFile(name)))
    throw new Error('There is no saved game among those files. A save ends in .btl or .bte.');
  folder = known.flatMap(({ name, kind }) => (kind !== 'save' && isGameFile(name) && pool.get(name)) || []);

  const title = (newSaves[0] ?? heldSaves[0])?.title;
  const saves = [...heldSaves.filter((each) => each.title === title), ...newSaves];
  const scenarios = known.filter((each) => each.kind === 'scenario' && each.title === title);
  const wanted = new Set([...saves, ...scenarios]);
  for (const { needs } of wanted) {
    for (const need of needs) {
      const found = known.findLast(({ name }) => isCalled(name, need));
      if (found) wanted.add(found);
    }
  }
  return readAll(
    [...wanted].flatMap(({ name, kind }) => {
      const file = pool.get(name)?.file;
      return file ? { name: kind === 'save' && !hasEnding(name, ...SAVE_ENDINGS) ? `${name}.btl` : name, file } : [];
    }),
  );
}

export const mapsIn = (files: Files): Files => new Map([...files].filter(([name]) => hasEnding(name, '.map')));
