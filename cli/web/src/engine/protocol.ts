/** What the page may ask of the engine, and its replies. `binding/` is the other half. */

/** By name, with `/` between folders. Text is taken as UTF-8. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

export type Format = 'html' | 'text' | 'bbcode' | 'markdown' | 'csv' | 'json';
export type Colour = 'statement' | 'keyword' | 'name' | 'number' | 'text' | 'comment';

export interface Fix {
  lines: number[];
  statement: string;
  text: string;
  /** What it might change of the meaning, in which case it is only offered. */
  caveat: string;
  /** What tells it from its rivals. */
  about: string;
}

/** Lines and columns count from 1, and columns in code points. Line 0 is the whole file. */
export interface Message {
  severity: 'error' | 'finding' | 'warning';
  code: string;
  file: string;
  line: number;
  column: number;
  width: number;
  text: string;
  remedy: string;
  repeats: number;
  fixes: Fix[];
  action:
    | { kind: 'explain'; name: string }
    /** The comments that settle a secret, at the end of its line. */
    | { kind: 'release'; releases: string; withholds: string }
    | { kind: 'mend' | 'scenario' | 'release-reason' }
    | null;
}

export interface Seal {
  /** The latest, or empty. */
  code: string;
  is_broken: boolean;
}

export interface Answer {
  errors: number;
  messages: Message[];
  disputed: boolean;
  seal: Seal;
  title: string;
  verdict: string[];
  /** Escaped by the engine. */
  html: string;
}

export interface Audience {
  kind: 'umpire' | 'everyone' | 'side' | 'player';
  name?: string;
}

export interface Question {
  question:
    | 'score'
    | 'map'
    | 'aar'
    | 'brief'
    | 'audit'
    | 'status'
    | 'explain'
    | 'rules'
    | 'diff'
    | 'standings'
    | 'verify';
  log?: string;
  other?: string;
  logs?: string[];
  name?: string;
  code?: string;
  turn?: number;
  since?: number;
  audience?: Audience;
  whatIfs?: [key: string, value: string][];
  by?: string;
  from?: string;
  until?: string;
  same?: [name: string, countedAs: string][];
  games?: boolean;
  /** The club of a sheet of results. */
  rules?: string;
  /** For his service record. */
  player?: string;
  /** The game's map, and any that it is cut from. */
  gameFiles?: string[];
  /** Only what may go to a forum. */
  toPost?: boolean;
}

export interface Token {
  line: number;
  column: number;
  width: number;
  colour: Colour;
}

export interface Choice {
  value: string;
  words: string;
  label: string;
  detail: string;
  side: number | null;
  is_leader: boolean;
  men: number;
  /** Players' other words for it. */
  also: string[];
}

export type Lists = Record<string, Choice[]>;

export interface Blank {
  key: string;
  label: string;
  kind: 'pick' | 'menu' | 'count' | 'amount' | 'name' | 'names' | 'text' | 'tick' | 'place' | 'hex' | 'date';
  required: boolean;
  list: string;
  with: string;
  against: string;
  only_for: 'any' | 'unit' | 'leader';
  hint: string;
  initial: string;
  /** At least one such blank of its form must be filled in. */
  is_alternative: boolean;
  /** The code of an error that it is the place to mend. */
  answers: string;
}

export interface Group {
  key: string;
  label: string;
  blanks: Blank[];
  more: string;
  optional: boolean;
  help: string;
  /** The group among whose rows its one figure is shared out. */
  splits: string;
}

export interface Form {
  key: string;
  title: string;
  groups: Group[];
  family: string;
  /** A sentence, if it cannot be used as things stand. */
  needs: string;
  is_common: boolean;
  /** It is offered for whatever its first blank can name. */
  is_on_desk: boolean;
}

export interface Forms {
  forms: Form[];
  lists: Lists;
}

export type Row = Record<string, string>;
export type Entry = Record<string, Row[]>;

export interface Lack {
  group: string;
  row: number;
  blank: string;
  message: string;
}

export interface Written {
  text: string;
  lacks: Lack[];
  /** What was worked out from the entry. */
  remark: string;
}

interface Closing {
  form: Forms;
  log: Written;
  /** The log as it would be, while all that it lacks is an answer to a warning. */
  preview: string;
  not_for_season: Lack[];
}

/** Something that waits for the umpire. It leads to a form, or else to the explanation of its subject. */
export interface Task {
  heading: string;
  label: string;
  id: string;
  form: string;
  entry: Entry;
  subject: string;
}

export interface Setting {
  key: string;
  value: string;
  standing: string;
  meaning: string;
  range: string;
  choices: string[];
}

/** What of the umpire's copy of a report may go on a forum. */
export type Posting = 'as_shown' | 'public_copy' | 'never';

export interface Readership {
  audiences: Audience['kind'][];
  posting: Posting;
}

export interface OpenQuestion {
  name: string;
  side: number;
  text: string;
  /** Without the enemy's units. */
  text_for_own_side: string;
  file: string;
  /** Each one's `about` is the answer in a word or two. */
  answers: Fix[];
  /** Which of them says that a unit was simply destroyed. */
  no_capture: number | null;
}

export interface Outline {
  turn: number;
  has_umpire: boolean;
  /** It has an umpire, and is not over. */
  has_desk: boolean;
  reports: Partial<Record<string, Readership>>;
  lists: { subjects: Choice[]; sides: Choice[]; players: Choice[] };
  settings: Setting[];
  tasks: Task[];
  questions: OpenQuestion[];
  is_over: boolean;
}

/** One line in place of `replaced` others, or else above that line. */
export interface Edit {
  line: number;
  replaced: number;
  text: string;
}

export interface Guess {
  line: number;
  subject: string;
  title: string;
  remark: string;
  is_left_out: boolean;
  taken_as: string;
  alternatives: { label: string; line: string }[];
  /** What confirming it does to other lines. */
  also: Edit[];
}

export interface Imported {
  log: string;
  headline: string;
  notes: string[];
  changes: { heading: string; words: string }[];
  /** Each one's line is added only for a yes, and then after `before_answers`. */
  questions: { text: string; line: string }[];
  before_answers: string;
  /** What hangs on the questions that wait in the log. */
  at_stake: string;
  sides: string[];
  /** Of a game that still runs. */
  shows_both_armies: boolean;
  messages: Message[];
}

export interface Text {
  text: string;
  messages: Message[];
}

export interface Addition extends Answer {
  /** What to append to the part; empty if nothing is to be. */
  added: string;
  /** The answer's JSON, as far as the page reads it. */
  data: {
    changes?: { figure: string; name: string; before: number | string | null; after: number | string | null }[];
    left?: { name: string; strength: number; measure: string }[];
    assumptions?: { key: string; value: string }[];
  };
}

/** A scenario or saves to read, and all the game's files, among which the rest is found. */
export interface GameFiles {
  given: string[];
  gameFiles: string[];
}

export interface Identity {
  name: string;
  kind: 'save' | 'scenario' | 'other';
  title: string;
  /** The names of other files. */
  needs: string[];
}

export type Hex = [column: number, row: number];

export interface Piece {
  name: string;
  /** Its name as a statement has it. */
  words: string;
  label: string;
  side: number;
  is_leader: boolean;
  is_unplaced: boolean;
}

/** A battle's map, in layers of SVG that the engine has escaped. */
export interface Atlas {
  title: string;
  box: [left: number, top: number, width: number, height: number];
  steps: [column: number, row: number];
  even_columns_low: boolean;
  style: string;
  ground: string;
  legend: string;
  /** The counters' shapes and the names, for so many units to a pixel. The farthest is first. */
  zooms: { scale: number; svg: string }[];
  /** A stack has `data-hex`, and `data-pieces` by their places in `pieces`. */
  frames: { turn: number; caption: string; svg: string }[];
  pieces: Piece[];
  objectives: { label: string; hex: Hex; is_main: boolean; file: string; line: number }[];
  notes: string[];
  messages: Message[];
}

interface Surveyed {
  name: string;
  has_rules: boolean;
  shows_both_armies: boolean;
  /** The name of its map's file. */
  terrain: string;
  parts: string[];
  beside: string[];
}

/** A log, and the one of its files that is meant. */
export interface Part {
  log: string;
  part: string;
}

/** Where new lines go: with no `part`, into the file that holds the open turn. */
type Destination = Pick<Part, 'log'> & Partial<Part>;

type Cursor = Part & { line: number; column: number };

export interface Commands {
  check: [{ log: string; withFixes: boolean }, Answer];
  report: [Question & { format?: Format }, Answer];
  render: [Question & { format: Format }, Text];
  destination: [Destination, string];
  add: [Part & { lines: string; force: boolean }, Addition];
  seal: [{ log: string; random: number[]; correction: string; releasesReason: boolean }, Addition];
  publish: [{ log: string; format: Format; since?: number }, Answer & { documents: { name: string; text: string }[] }];
  fix: [Part, Text & { changes: number }];
  open: [{ part: string }, Text];
  save: [{ part: string; text: string }, Uint8Array<ArrayBuffer>];
  colours: [{ lines: string }, Token[]];
  complete: [Cursor, { column: number; list: { text: string; detail: string; colour: Colour }[] }];
  hover: [Cursor, { token: Token; heading: string; facts: string[] } | null];
  guesses: [{ part: string }, Guess[]];
  confirm: [{ lines: string[]; remark: string }, string[]];
  set: [{ lines: string; key: string; value: string }, Edit];
  main: [{ lines: string; line: number }, Edit | null];
  atlas: [Question & { first: number; last: number }, Atlas];
  outline: [{ log: string }, Outline];
  forms: [Destination, Forms];
  write: [{ form: Form; lists: Lists; entry: Entry }, Written];
  survey: [{ logs: string[] }, Surveyed[]];
  clubs: [Record<never, never>, Choice[]];
  close: [{ entry: Entry; rulings: Question['whatIfs'] }, Closing];
  rulings: [{ part: string }, Text & { settings: Setting[] }];
  rule: [{ lines: string; rulings: Question['whatIfs'] }, string];
  clubSheets: [{ names: string[] }, boolean[]];
  season: [Question, Text];
  identify: [{ names: string[] }, Identity[]];
  scenario: [GameFiles & { rules: string; first: string; sides: string[][]; isOver: boolean }, Imported];
  follow: [GameFiles & { log: string }, Imported];
  fill: [GameFiles & { entry: Entry }, { entry: Entry; notes: string[]; messages: Message[] }];
  sheets: [{ sheets: string[]; title: string }, Imported];
  update: [{ log: string; sheets: string[] }, Imported];
}

export type Command = keyof Commands;
export type Call<C extends Command> = Commands[C][0];
export type Reply<C extends Command> = Commands[C][1];

export type ToWorker =
  { engine: string } | { call: { command: Command }; removed: string[]; changed: [string, Uint8Array | string][] };

export type FromWorker = { reply: unknown } | { progress: number } | { trouble: string };

/** The folder in which the engine keeps the files, and so the start of each one's identity. */
export const DESK = '/desk/';
