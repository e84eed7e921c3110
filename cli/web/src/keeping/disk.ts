/** Getting files from the player, and giving them back. Chrome and Edge can write to a file; others download. */

export interface Picked {
  /** From the folder that was picked, if one was. */
  name: string;
  file: File;
  handle?: FileSystemFileHandle;
}

export interface Pickings {
  files: Picked[];
  folder?: FileSystemDirectoryHandle;
}

const MOST_BYTES = 16 * 1024 * 1024;
const MOST_FILES = 5000;

export const hasEnding = (name: string, ...endings: string[]): boolean =>
  endings.some((ending) => name.toLowerCase().endsWith(ending));

export const SHEET_ENDINGS = ['.csv', '.tsv', '.xlsx', '.xlsm', '.xlsb', '.xls', '.ods'];

export const isSame = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, i) => byte === b[i]);

export const isTooLarge = ({ file }: Picked): boolean => file.size > MOST_BYTES;

export async function bytesOf(picked: Picked): Promise<Uint8Array<ArrayBuffer>> {
  if (isTooLarge(picked))
    throw new Error(`${picked.name} is over 16 MB, which is more than the page opens. Is it the right file?`);
  return new Uint8Array(await picked.file.arrayBuffer());
}

export async function readAll(files: Picked[]): Promise<Map<string, Uint8Array<ArrayBuffer>>> {
  if (files.reduce((sum, { file }) => sum + file.size, 0) > 8 * MOST_BYTES)
    throw new Error('These files come to over 128 MB. Choose a folder that holds just the game.');
  return new Map(await Promise.all(files.map(async (picked) => [picked.name, await bytesOf(picked)] as const)));
}

/** The pictures and sounds in a game's folder, which run to many thousands. */
const MEDIA = ['.bmp', '.png', '.jpg', '.gif', '.wav', '.mp3', '.ogg', '.avi', '.dll', '.exe'];

function note(files: Picked[], picked: Picked): void {
  if (picked.name.includes('/') && hasEnding(picked.name, ...MEDIA)) return;
  if (files.length >= MOST_FILES)
    throw new Error('That folder holds over 5,000 files. Choose one that holds just the game.');
  if (!picked.name.split('/').some((part) => part.startsWith('.'))) files.push(picked);
}

async function walk(handle: FileSystemHandle, name: string, files: Picked[]): Promise<Picked[]> {
  if (handle instanceof FileSystemFileHandle) note(files, { name, file: await handle.getFile(), handle });
  if (!(handle instanceof FileSystemDirectoryHandle)) return files;
  for await (const inner of handle.values()) {
    if (!inner.name.startsWith('.')) await walk(inner, name ? `${name}/${inner.name}` : inner.name, files);
  }
  return files;
}

async function fromHandles(handles: FileSystemHandle[]): Promise<Pickings> {
  const [folder] = handles;
  if (handles.length === 1 && folder instanceof FileSystemDirectoryHandle)
    return { files: await walk(folder, '', []), folder };
  const files: Picked[] = [];
  for (const handle of handles) await walk(handle, handle.name, files);
  return { files };
}

async function walkEntry(entry: FileSystemEntry, name: string, files: Picked[]): Promise<void> {
  if (entry.isFile)
    return note(files, { name, file: await new Promise((...then) => (entry as FileSystemFileEntry).file(...then)) });
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const batch = (): Promise<FileSystemEntry[]> => new Promise((...then) => reader.readEntries(...then));
  for (let entries = await batch(); entries.length > 0; entries = await batch()) {
    for (const inner of entries) await walkEntry(inner, name ? `${name}/${inner.name}` : inner.name, files);
  }
}

/** Call it while the drop is being handled; after that the browser withholds the files. */
export async function dropped(transfer: DataTransfer): Promise<Pickings> {
  const items = [...transfer.items].filter((item) => item.kind === 'file');
  const asked = items.map((item) => item.getAsFileSystemHandle?.().catch(() => null));
  const entries = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const handles = (await Promise.all(asked)).filter((handle) => !!handle);
  if (handles.length === items.length) return fromHandles(handles);
  const files: Picked[] = [];
  for (const { entry, file } of entries) {
    if (entry?.isDirectory) await walkEntry(entry, entries.length === 1 ? '' : entry.name, files);
    else if (file) note(files, { name: file.name, file });
  }
  return { files };
}

function fromInput(folder: boolean): Promise<Pickings> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: folder,
  });
  return new Promise<void>((resolve) => {
    input.onchange = input.oncancel = () => resolve();
    input.click();
  }).then(() => {
    const files: Picked[] = [];
    for (const file of input.files ?? [])
      note(files, { name: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name, file });
    return { files };
  });
}

export const isCancellation = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

/** No files if the player thinks better of it. Without `toWrite`, the browser asks him less. */
export async function pick(what: 'files' | 'folder', toWrite = false): Promise<Pickings> {
  if (!toWrite || !window.showOpenFilePicker) return fromInput(what === 'folder');
  try {
    return await fromHandles(
      what === 'folder' ? [await showDirectoryPicker()] : await showOpenFilePicker({ multiple: true }),
    );
  } catch (error) {
    if (isCancellation(error)) return { files: [] };
    throw error;
  }
}

export function download(name: string, content: BlobPart): void {
  // With no type of its own, a browser may add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name.slice(name.lastIndexOf('/') + 1) }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function createIn(folder: FileSystemDirectoryHandle, name: string): Promise<FileSystemFileHandle> {
  const [first = '', ...rest] = name.split('/');
  if (rest.length === 0) return folder.getFileHandle(first, { create: true });
  return createIn(await folder.getDirectoryHandle(first, { create: true }), rest.join('/'));
}

/** The browser writes beside the file and then swaps, so it holds its old bytes or the new ones. */
export async function overwrite(handle: FileSystemFileHandle, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const stream = await handle.createWritable();
  await stream.write(bytes);
  await stream.close();
}

/** A name that any system allows. */
export const fileNameFor = (title: string): string =>
  title
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase()
    .slice(0, 60) || 'game';
