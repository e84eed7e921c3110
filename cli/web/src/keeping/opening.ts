import { ask } from '../engine/client';
import type { Files, Message, Reply } from '../engine/protocol';
import { choose } from '../parts/dialog';
import { hasEnding, isSame, isTooLarge, type Picked, type Pickings, readAll } from './disk';
import { discardDraft, readDraft, unsavedDrafts } from './drafts';
import { Game } from './game';
import { isCalled } from './game-files';
import type { SavedFile } from './work';

/** The engine's objection to a file. */
export class Refusal extends Error {
  constructor(readonly messages: Message[]) {
    super(messages.map(({ file, text, remedy }) => `${file}: ${text}. To go on, ${remedy}.`).join(' '));
  }
}

export interface Logs {
  files: Map<string, Uint8Array<ArrayBuffer>>;
  /** Those that no other includes, each with the files that it does. */
  logs: Reply<'survey'>;
}

/** Out of many files, the logs. One file by itself is taken for a log, whatever it is called. */
export async function logsAmong(picked: Picked[]): Promise<Logs> {
  const files = await readAll(
    picked.length === 1 ? picked : picked.filter((each) => !isTooLarge(each) || hasEnding(each.name, '.turns')),
  );
  const names = [...files.keys()].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const surveyed = await ask(
    'survey',
    { logs: names.filter((name) => names.length === 1 || hasEnding(name, '.turns', '.txt')) },
    files,
  );
  const included = new Set(surveyed.flatMap(({ name, parts }) => parts.filter((part) => part !== name)));
  const logs = surveyed.filter(
    ({ name, has_rules }) => !included.has(name) && (has_rules || names.length === 1 || hasEnding(name, '.turns')),
  );
  if (logs.length === 0)
    throw new Error('There is no log among those files. A log is a text file whose name usually ends in .turns.');
  return { files, logs: logs.some((log) => log.has_rules) ? logs.filter((log) => log.has_rules) : logs };
}

export async function openFile(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  handle?: FileSystemFileHandle,
): Promise<SavedFile> {
  const files: Files = new Map([[name, bytes]]);
  const { text, messages } = await ask('open', { part: name }, files);
  if (messages.length > 0) throw new Refusal(messages);
  return { name, bytes, text, handle };
}

/** A download is known to have reached the disk once it is opened from there. */
async function discardDownloaded(opened: SavedFile[]): Promise<void> {
  for (const { id } of (await unsavedDrafts()).filter(({ isDownloaded }) => isDownloaded)) {
    const work = (await readDraft(id))?.work;
    if (work?.kind !== 'log') continue;
    const downloads = work.saved.files.filter(({ name }) => work.downloaded.includes(name));
    if (downloads.every((file) => opened.some(({ bytes }) => isSame(bytes, file.bytes)))) await discardDraft(id);
  }
}

/** Nothing if the player would rather not choose among several. */
export async function openGame({ files: picked, folder }: Pickings): Promise<Game | undefined> {
  const { files, logs } = await logsAmong(picked);
  const names = logs.map(({ name }) => name);
  const chosen = names.length === 1 ? names[0] : await choose('Which log?', 'There are several here.', names);
  const log = logs.find(({ name }) => name === chosen);
  if (!log) return undefined;
  const opened: SavedFile[] = [];
  for (const [name, bytes] of files) {
    const isPart = log.parts.includes(name);
    // The engine warns of a turn that an include just misses, such as one that Notepad saved as .txt.
    const mayBeMissed =
      log.parts.length > 0 && !names.includes(name) && hasEnding(name, '.turns', '.txt', '.rtf', '.doc', '.docx');
    if (name !== log.name && !isPart && !mayBeMissed && !log.beside.includes(name)) continue;
    const handle = picked.find((each) => each.name === name)?.handle;
    opened.push(
      await openFile(name, bytes, handle).catch((error: unknown) => {
        if (name === log.name || !(error instanceof Refusal)) throw error;
        return { name, bytes, text: '', isForeign: true };
      }),
    );
  }
  await discardDownloaded(opened).catch(() => undefined); // The game itself tells of storage that fails.
  const maps = new Map([...files].filter(([name]) => isCalled(name, log.terrain)));
  return Game.from({ files: opened, folder, maps }, { log: log.name, plays: log.shows_both_armies ? null : undefined });
}
