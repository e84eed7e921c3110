/** All that a player has typed or chosen on a screen, as plain values that can be stored as they are. */

import type { Entry, Files, Form, Format, Message, Seal } from '../engine/protocol';
import { isEmpty } from '../forms/entry';

export type Pair = [string, string];
export type Bytes = Uint8Array<ArrayBuffer>;

/** A file as it was last read or saved. */
export interface SavedFile {
  name: string;
  bytes: Bytes;
  text: string;
  /** It is no text, so it cannot be edited; but the engine has a word to say about it. */
  isForeign?: boolean;
  handle?: FileSystemFileHandle;
}

/** The key of the form that takes a spreadsheet. */
export const SHEET = 'sheet';

/** Something to be added to the log: a form's entry, or a sheet's lines. */
export type Offer = ({ form: Form; entry: Entry } | { form?: undefined; lines: string }) & {
  part?: string;
  force?: boolean;
  /** To end some of its lines, by their places among them. */
  comments?: Record<number, string>;
};

export interface RefusedOffer {
  offer: Offer;
  lines: string;
  /** Why there are no lines. */
  objection?: string;
  /** The blank that it is about. */
  atFault?: string;
  /** `isOld` if it is about a line that the log already had, and `nth` if it is about that one of these. */
  messages: (Message & { isOld: boolean; nth?: number })[];
  mayForce?: boolean;
  isBackInForm?: boolean;
  /** Its form could not be used even then. */
  isUntimely?: boolean;
}

export type View =
  'score' | 'map' | 'aar' | 'audit' | 'status' | 'explain' | 'rules' | 'week' | 'guesses' | 'questions';
/** On a phone, only one shows. */
export type Pane = 'record' | 'text' | 'reports';

export interface LogWork {
  kind: 'log';
  saved: { files: SavedFile[]; folder?: FileSystemDirectoryHandle; dropped: Files; maps: Files };
  log: string;
  /** Of a game from saves. Until it is over, a side sees only its own army, and `null` has yet to be asked. */
  plays?: string | null;
  /** Each changed file's name and text. */
  edits: Pair[];
  /** Files whose last save was a download, which may have been cancelled. */
  downloaded: string[];
  /** The edits and the verdict when the log last had no error. */
  sound?: { edits: Pair[]; verdict: string[]; title?: string };
  seal?: Seal;

  /** The file in the editor, if not the log itself. */
  part?: string;
  /** What is typed for the name of another file, and the last one that was made. */
  newFile: string;
  madeFile?: string;
  pane: Pane;
  hasForms: boolean;

  /** The form that is open, or else none for the first. */
  form: string;
  /** What is half filled in, by form. */
  entries: Record<string, Entry>;
  pasted: string;
  /** The lines of the questions on a sheet that are answered yes. */
  agreed: string[];
  /** Those that have left their forms, and that the engine has yet to check. */
  waiting: Offer[];
  refusals: RefusedOffer[];

  view?: View;
  turn?: number;
  /** The map has most of the window. */
  isMapLarge?: boolean;
  reader: string;
  subject: string;
  /** What is typed in search of another subject. */
  sought?: string;
  whatIfs: Record<string, string>;
  /** The alternative that is chosen for each guess, until it is confirmed. */
  alternatives: Record<string, string>;
  correction: string;
  since: string;
  format: Format;
  code: string;
}

export interface CloseWork {
  kind: 'close';
  saved: { dropped: Files };
  entry: Entry;
  /** The draft of the season that it was begun from. */
  season?: string;
  /** What came of the saves that were given. */
  filled?: { notes: string[]; messages: Message[] };
}

export interface SheetsWork {
  kind: 'sheets';
  saved: { dropped: Files };
  pasted: string[];
  title: string;
}

export interface ScenarioWork {
  kind: 'scenario';
  saved: { dropped: Files };
  rules: string;
  first: string;
  /** Each side's name and nations. */
  sides: Pair[];
}

export interface SavesWork extends Omit<ScenarioWork, 'kind'> {
  kind: 'saves';
  /** A side's name, or empty for one who may see both. */
  plays?: string;
  isOver: boolean;
}

export interface GivenLog {
  log: string;
  files: Files;
}

export interface CompareWork {
  kind: 'compare';
  saved: { records: (GivenLog | undefined)[] };
  side: string;
}

export interface ClubWork {
  kind: 'club';
  saved: { files: Pick<SavedFile, 'name' | 'bytes'>[] };
  /** With the sheets. */
  logs: string[];
  /** It has a sheet, or a game from the closing form, and so is kept until it is discarded. */
  isSeason: boolean;
  rules: string;
  /** That of the last game that was added, for the next. */
  lastClub?: string;
  /** Whose service record is showing. */
  player: string;
  choices: { by: string; from: string; until: string; games: boolean };
  same: Pair[];
  settings: Pair[];
}

/** `saved` has the files that were given. They are large and seldom change, so they are written only when they do. */
export type Work = LogWork | CloseWork | SheetsWork | ScenarioWork | SavesWork | CompareWork | ClubWork;
export type WorkOf<Kind extends Work['kind']> = Extract<Work, { kind: Kind }>;

const NO_SCENARIO: ScenarioWork = {
  kind: 'scenario',
  saved: { dropped: new Map() },
  rules: '',
  first: '',
  sides: [
    ['', ''],
    ['', ''],
  ],
};

/** A stored draft is laid over one of these, so it need not have every field. */
export const BLANK: { [Kind in Work['kind']]: WorkOf<Kind> } = {
  log: {
    kind: 'log',
    saved: { files: [], dropped: new Map(), maps: new Map() },
    log: '',
    edits: [],
    downloaded: [],
    newFile: '',
    pane: 'reports',
    hasForms: true,
    form: '',
    entries: {},
    pasted: '',
    agreed: [],
    waiting: [],
    refusals: [],
    reader: '',
    subject: '',
    whatIfs: {},
    alternatives: {},
    correction: '',
    since: '',
    format: 'html',
    code: '',
  },
  close: { kind: 'close', saved: { dropped: new Map() }, entry: {} },
  sheets: { kind: 'sheets', saved: { dropped: new Map() }, pasted: [''], title: '' },
  scenario: NO_SCENARIO,
  saves: { ...NO_SCENARIO, kind: 'saves', isOver: false },
  compare: { kind: 'compare', saved: { records: [undefined, undefined] }, side: '' },
  club: {
    kind: 'club',
    saved: { files: [] },
    logs: [],
    isSeason: false,
    rules: '',
    player: '',
    choices: { by: '', from: '', until: '', games: false },
    same: [],
    settings: [],
  },
};

export function titleOf(work: Work): string {
  if (work.kind === 'log') return work.log;
  if (work.kind === 'close') return work.entry.game?.[0]?.title || 'A finished game';
  if (work.kind === 'club' && work.isSeason) return 'The season';
  if (work.kind === 'sheets') return work.title || 'Cells for a campaign';
  return {
    scenario: 'Sides for a scenario',
    saves: 'Sides for saved games',
    compare: 'Two logs compared',
    club: "A club's table",
  }[work.kind];
}

/** What tells it from another draft of the same title. */
export function gistOf(work: Work): string {
  if (work.kind === 'log') return [work.sound?.title, work.sound?.verdict[0]].filter(Boolean).join(': ');
  if (work.kind === 'close')
    return ['Closing form', work.entry.one?.[0]?.players, work.entry.other?.[0]?.players].filter(Boolean).join(' · ');
  if (work.kind === 'club')
    return (
      work.logs
        .slice(0, 2)
        .map((name) => name.replace(/\.turns$/, ''))
        .join(', ') + (work.logs.length > 2 ? ` and ${work.logs.length - 2} more` : '')
    );
  return work.kind === 'sheets' ? 'Start a campaign' : '';
}

const hasText = (...texts: string[]): boolean => texts.some((text) => text.trim() !== '');

/** Whether it holds something that was typed, and is in no file. */
export function hasOwnWork(work: Work): boolean {
  switch (work.kind) {
    case 'log':
      return (
        work.edits.length + work.waiting.length + work.refusals.length > 0 ||
        !Object.values(work.entries).every(isEmpty) ||
        hasText(work.pasted, work.correction, ...Object.values(work.whatIfs), ...Object.values(work.alternatives))
      );
    case 'close':
      return !isEmpty({ ...work.entry, game: (work.entry.game ?? []).map((row) => ({ ...row, club: '' })) });
    case 'sheets':
      return hasText(work.title, ...work.pasted);
    case 'scenario':
    case 'saves':
      return hasText(work.first, ...work.sides.flat());
    case 'club':
      return (work.isSeason && work.logs.length > 0) || hasText(...work.same.flat(), ...work.settings.flat());
    case 'compare':
      return false;
  }
}
