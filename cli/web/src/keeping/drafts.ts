/** Drafts in the browser's own storage, so that a reload or a crash loses nothing. */

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { isEmpty } from '../forms/entry';
import { BLANK, type LogWork, SHEET, type Work } from './work';

export interface Draft {
  id: string;
  revision: number;
  updated: number;
  title: string;
  gist?: string;
  /** It is not known to be on disk, so it is kept until it is discarded. */
  unsaved: boolean;
  /** All that it holds has been downloaded. */
  isDownloaded?: boolean;
  /** Without its files. */
  work: Pick<Work, 'kind'>;
}

interface Stores extends DBSchema {
  drafts: { key: string; value: Draft };
  saved: { key: string; value: Work['saved'] };
}

let database: Promise<IDBPDatabase<Stores>> | undefined;

async function begin<Mode extends 'readonly' | 'readwrite'>(mode: Mode) {
  database ??= openDB<Stores>('adjutant', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('drafts', { keyPath: 'id' });
      fresh.createObjectStore('saved');
    },
  });
  const transaction = (await database).transaction(['drafts', 'saved'], mode);
  const { done } = transaction;
  done.catch(() => undefined); // A request that fails has already told its caller.
  return { drafts: transaction.objectStore('drafts'), saved: transaction.objectStore('saved'), done };
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

type Whole = Draft & { work: Work };

/** The first release's draft of a log does not say which form was open, nor whether a save was only a download. */
const isOfFirstRelease = ({ work }: Draft): boolean => work.kind === 'log' && !('form' in work);

function migrated(draft: Draft, work: LogWork): Whole {
  const begun = Object.entries(work.entries).find(([, entry]) => !isEmpty(entry))?.[0];
  const downloaded = draft.unsaved ? [] : work.saved.files.filter(({ handle }) => !handle).map(({ name }) => name);
  const isDownloaded = downloaded.length > 0;
  return {
    ...draft,
    unsaved: draft.unsaved || isDownloaded,
    isDownloaded,
    work: { ...work, form: begun ?? (work.pasted ? SHEET : ''), downloaded },
  };
}

export async function readDraft(id: string): Promise<Whole | undefined> {
  const { drafts, saved } = await begin('readonly');
  const [draft, files] = await Promise.all([drafts.get(id), saved.get(id)]);
  if (!draft) return undefined;
  const blank = BLANK[draft.work.kind];
  const work = { ...blank, ...draft.work, saved: { ...blank.saved, ...files } } as Work;
  return work.kind === 'log' && isOfFirstRelease(draft) ? migrated(draft, work) : { ...draft, work };
}

/**
 * Stores the revision after `draft.revision`, and returns its id: a new one, if another tab has changed the draft.
 * `stored` are the files that the last revision had.
 */
export async function writeDraft(
  draft: Omit<Draft, 'updated' | 'work'>,
  { saved: files, ...work }: Work,
  stored: Work['saved'] | undefined,
): Promise<string> {
  const { drafts, saved, done } = await begin('readwrite');
  const old = await drafts.get(draft.id);
  const id = old && old.revision !== draft.revision ? newId() : draft.id;
  await Promise.all([
    drafts.put({ ...draft, id, work, revision: draft.revision + 1, updated: Date.now() }),
    (files !== stored || id !== old?.id) && saved.put(files, id),
    done,
  ]);
  return id;
}

export async function discardDraft(id: string): Promise<void> {
  const { drafts, saved, done } = await begin('readwrite');
  await Promise.all([drafts.delete(id), saved.delete(id), done]);
}

/** The latest first. A copy of what is on disk is kept only for a day, in case its tab is reloaded. */
export async function unsavedDrafts(): Promise<Draft[]> {
  const stored = await (await begin('readonly')).drafts.getAll();
  const all = await Promise.all(
    stored.map(async (draft) => (isOfFirstRelease(draft) && (await readDraft(draft.id))) || draft),
  );
  const yesterday = Date.now() - 24 * 60 * 60 * 1000;
  for (const draft of all) if (!draft.unsaved && draft.updated < yesterday) await discardDraft(draft.id);
  return all.filter((draft) => draft.unsaved).sort((a, b) => b.updated - a.updated);
}
