/** Drafts in the browser's own storage, so that a reload or a crash loses nothing. */

import type { Entry } from '../engine/protocol';
import { Watched } from './watched';

/** A file as it was last read or saved. It is large and seldom changes, so it is stored apart from the edits. */
export interface SavedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  text: string;
  /** It is no text, so it cannot be edited; but the engine has a word to say about it. */
  isForeign?: boolean;
  handle?: FileSystemFileHandle;
}

export interface Saved {
  files: SavedFile[];
  folder?: FileSystemDirectoryHandle;
}

export type Pair = [string, string];

export interface ClubWork {
  logs: string[];
  choices: { by: string; from: string; until: string; games: boolean };
  same: Pair[];
  settings: Pair[];
}

export type Work =
  | { kind: 'log'; log: string; edits: [name: string, text: string][]; entries: Record<string, Entry>; pasted: string }
  | { kind: 'close'; entry: Entry }
  | { kind: 'sheets'; pasted: string[] }
  | ({ kind: 'club' } & ClubWork);

export interface Draft {
  id: string;
  revision: number;
  updated: number;
  title: string;
  unsaved: boolean;
  work: Work;
}

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function begin(mode: IDBTransactionMode) {
  database ??= (async () => {
    const request = indexedDB.open('adjutant', 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('drafts', { keyPath: 'id' });
      request.result.createObjectStore('saved');
    };
    return done(request);
  })();
  const transaction = (await database).transaction(['drafts', 'saved'], mode);
  const finished = new Promise<void>((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
  finished.catch(() => undefined); // A request that fails has already told its caller.
  return { drafts: transaction.objectStore('drafts'), saved: transaction.objectStore('saved'), finished };
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export async function readDraft(id: string): Promise<{ draft?: Draft; saved?: Saved }> {
  const { drafts, saved } = await begin('readonly');
  return { draft: await done(drafts.get(id)), saved: await done(saved.get(id)) };
}

export async function discardDraft(id: string): Promise<void> {
  const { drafts, saved, finished } = await begin('readwrite');
  drafts.delete(id);
  saved.delete(id);
  await finished;
}

/** The latest first. A copy of a saved log is kept only for a day, in case its tab is reloaded. */
export async function unsavedDrafts(): Promise<Draft[]> {
  const all: Draft[] = await done((await begin('readonly')).drafts.getAll());
  const yesterday = Date.now() - 24 * 60 * 60 * 1000;
  for (const draft of all) if (!draft.unsaved && draft.updated < yesterday) await discardDraft(draft.id);
  return all.filter((draft) => draft.unsaved).sort((a, b) => b.updated - a.updated);
}

type Content = Pick<Draft, 'title' | 'unsaved' | 'work'> & { saved?: Saved };

/** Keeps one tab's draft. If another tab has changed it meanwhile, this one carries on under a new id. */
export class Keeper extends Watched {
  trouble: 'full' | 'off' | undefined;
  forked = false;
  unsaved = false;
  private waiting: Content | undefined;
  private writing = false;

  constructor(
    public id = newId(),
    private revision = 0,
    private stored?: Saved,
  ) {
    super();
  }

  keep(content: Content): void {
    this.unsaved = content.unsaved;
    this.waiting = content;
    if (!this.writing) void this.drain();
  }

  private async drain(): Promise<void> {
    this.writing = true;
    for (let content = this.waiting; content; content = this.waiting) {
      this.waiting = undefined;
      const before = `${this.id} ${this.trouble}`;
      try {
        await this.write(content);
        this.trouble = undefined;
      } catch (error) {
        this.trouble = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'off';
      }
      if (before !== `${this.id} ${this.trouble}`) this.changed();
    }
    this.writing = false;
  }

  private async write({ saved, ...content }: Content): Promise<void> {
    const stores = await begin('readwrite');
    const old: Draft | undefined = await done(stores.drafts.get(this.id));
    const clash = old !== undefined && old.revision !== this.revision;
    const id = clash ? newId() : this.id;
    stores.drafts.put({ ...content, id, revision: this.revision + 1, updated: Date.now() } satisfies Draft);
    if (saved && (saved !== this.stored || clash || !old)) stores.saved.put(saved, id);
    await stores.finished;
    this.revision += 1;
    this.stored = saved;
    this.forked ||= clash;
    this.id = id;
  }
}
