import { ask } from '../engine/client';
import { choose } from '../parts/dialog';
import { createIn, download, isCancellation, isSame, overwrite } from './disk';
import { Game } from './game';
import { openFile } from './opening';
import type { Bytes, SavedFile } from './work';

const bytesFor = ({ name, bytes }: SavedFile, text: string): Promise<Bytes> =>
  ask('save', { part: name, text }, new Map([[name, bytes]]));

const mayWrite = async (handle: FileSystemHandle): Promise<boolean> =>
  (await handle.requestPermission({ mode: 'readwrite' })) === 'granted';

/** `isChosen` if the player has just named it, and so has agreed to replace what it holds. */
async function placeFor(game: Game, file: SavedFile): Promise<{ handle?: FileSystemFileHandle; isChosen?: boolean }> {
  const { folder, files } = game.work.saved;
  if (folder) return (await mayWrite(folder)) ? { handle: file.handle ?? (await createIn(folder, file.name)) } : {};
  if (file.handle) return (await mayWrite(file.handle)) ? { handle: file.handle } : {};
  if (files.length > 1 || !window.showSaveFilePicker) return {};
  return { handle: await showSaveFilePicker({ suggestedName: file.name }), isChosen: true };
}

/** Returns what became of it, or nothing if it is to be written after all. */
async function settleClash(game: Game, file: SavedFile, mine: Bytes, theirs: Bytes): Promise<string | undefined> {
  const [copy, load, replace] = [
    'Download mine as a copy',
    'Load theirs, and keep mine as a draft',
    'Replace theirs with mine',
  ];
  const choice = await choose(`${file.name} has changed`, 'Something else has saved this file since you opened it.', [
    copy,
    load,
    replace,
  ]);
  if (choice === replace) return undefined;
  if (choice === copy) {
    download(file.name.replace(/(\.[^./]*)?$/, '-mine$1'), mine);
    return `Your version of ${file.name} was downloaded as a copy.`;
  }
  if (choice !== load) return `${file.name} was not saved.`;
  const opened = await openFile(file.name, theirs, file.handle);
  const { saved, log, edits, downloaded, plays } = game.work;
  Game.from(saved, { log, edits, downloaded, plays });
  game.setSaved(opened, { text: opened.text });
  return `${file.name} was loaded again. Your version is among the drafts on the first page.`;
}

async function saveFile(game: Game, file: SavedFile, isNew: boolean): Promise<string> {
  const { name } = file;
  const text = game.textOf(name);
  // Before its place, because the browser empties a file as soon as it is chosen.
  const bytes = await bytesFor(file, text);
  const { handle, isChosen } = await placeFor(game, file);
  if (!handle) {
    download(name, bytes);
    // A download leaves the opened file as it was, so it is no longer this one's home.
    game.setSaved({ name, bytes, text }, { isDownloaded: isNew });
    return `${name} is being downloaded. Put it in place of any older copy.`;
  }
  const onDisk = isChosen ? file.bytes : new Uint8Array(await (await handle.getFile()).arrayBuffer());
  const isAsLeft = isSame(onDisk, file.bytes) || isSame(onDisk, bytes);
  const outcome = isAsLeft ? undefined : await settleClash(game, { ...file, handle }, bytes, onDisk);
  if (outcome) return outcome;
  await overwrite(handle, bytes);
  game.setSaved({ name, bytes, text, handle });
  return `Saved ${handle.name}.`;
}

/** Returns what to tell the player. */
export async function save(game: Game): Promise<string> {
  const { saved, downloaded } = game.work;
  const { editedFiles } = game;
  const unsaved = saved.files.filter((file) => editedFiles.includes(file) || downloaded.includes(file.name));
  const main = saved.files.filter(({ name, handle }) => name === game.log && !handle);
  const outcomes: string[] = [];
  for (const file of unsaved.length > 0 ? unsaved : main) {
    try {
      outcomes.push(await saveFile(game, file, unsaved.length > 0));
    } catch (error) {
      if (isCancellation(error)) return [...outcomes, `${file.name} was not saved.`].join(' ');
      const text = game.textOf(file.name);
      download(file.name, await bytesFor(file, text).catch(() => text));
      outcomes.push(`${file.name} could not be written (${(error as Error).message}), so it was downloaded instead.`);
    }
  }
  return outcomes.join(' ') || 'There is nothing new to save.';
}
