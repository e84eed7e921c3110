import type { Answer, Entry, Files } from '../engine/protocol';
import { Model } from './model';
import { BLANK, type LogWork, type Pair, type SavedFile } from './work';

export const emptyFile = (name: string): SavedFile => ({ name, bytes: new Uint8Array(), text: '' });

const withText = (edits: Pair[], name: string, text: string | undefined): Pair[] => [
  ...edits.filter(([each]) => each !== name),
  ...(text === undefined ? [] : [[name, text] satisfies Pair]),
];

/** What goes with an imported log. */
export interface Baggage {
  maps?: Files;
  plays?: string;
}

/** A log that is open, with the files that it includes. */
export class Game extends Model<LogWork> {
  private readonly mapped = new WeakMap<Files, { maps: Files; files: Files }>();
  private readonly gathered = new WeakMap<Pair[], { from: SavedFile[]; files: Files }>();

  static from(saved: Partial<LogWork['saved']>, work: Partial<LogWork>): Game {
    const game = new Game({ ...BLANK.log, ...work, saved: { ...BLANK.log.saved, ...saved } });
    game.keep();
    return game;
  }

  /** One that is on no disk yet. */
  static fresh(name: string, text: string, { maps = new Map(), plays }: Baggage = {}): Game {
    return Game.from({ files: [emptyFile(name)], maps }, { log: name, edits: [[name, text]], plays });
  }

  get log(): string {
    return this.work.log;
  }

  /** As the engine is to read them. It is a new map after each change to them. */
  get files(): Files {
    return this.filesWith(this.work.edits);
  }

  /** As they were when the log last had no error. */
  get soundFiles(): Files | undefined {
    return this.work.sound && this.filesWith(this.work.sound.edits);
  }

  /** With the game's map, for the answers that draw it. */
  withMaps(files: Files): Files {
    const { maps } = this.work.saved;
    if (this.mapped.get(files)?.maps !== maps) this.mapped.set(files, { maps, files: new Map([...maps, ...files]) });
    return this.mapped.get(files)?.files ?? files;
  }

  get editedFiles(): SavedFile[] {
    return this.work.saved.files.filter(({ name }) => this.work.edits.some(([edited]) => edited === name));
  }

  /** A file that has just been made takes the next line. Otherwise the engine chooses the open turn's. */
  get newPart(): string | undefined {
    const { part, madeFile } = this.work;
    return part && part === madeFile && !this.textOf(part).trim() ? part : undefined;
  }

  fileNamed(name: string): SavedFile | undefined {
    return this.work.saved.files.find((file) => file.name === name);
  }

  textOf(name: string): string {
    return this.work.edits.find(([edited]) => edited === name)?.[1] ?? this.fileNamed(name)?.text ?? '';
  }

  /** With one file as text whatever its encoding, so that what the engine would append to it is text too. */
  filesToAppendTo(name: string): Files {
    return new Map(this.files).set(name, this.textOf(name));
  }

  edit(name: string, text: string): void {
    if (text === this.textOf(name)) return;
    this.set({ edits: withText(this.work.edits, name, text === this.fileNamed(name)?.text ? undefined : text) });
  }

  entryOf(form: string): Entry {
    return this.work.entries[form] ?? {};
  }

  /** Puts an entry in its form, and opens that. */
  fillIn(form: string, entry: Entry): void {
    this.set({ form, entries: { ...this.work.entries, [form]: entry } });
  }

  /** The files as they stand have no error, and this is their score. */
  markSound({ title, verdict, seal }: Answer): void {
    const { edits, sound, seal: known } = this.work;
    const isKnown =
      sound?.edits === edits && JSON.stringify([sound.verdict, known]) === JSON.stringify([verdict, seal]);
    if (!isKnown) this.set({ sound: { edits, verdict, title }, seal });
  }

  /** After it is read or written, or when it is new. Whatever was typed meanwhile stays an edit. */
  setSaved(file: SavedFile, { text = this.textOf(file.name), isDownloaded = false } = {}): void {
    const { saved, edits, sound, downloaded } = this.work;
    const { name } = file;
    const old = this.fileNamed(name);
    const files = old ? saved.files.map((each) => (each === old ? file : each)) : [...saved.files, file];
    this.set({
      saved: { ...saved, files },
      edits: withText(edits, name, text === file.text ? undefined : text),
      downloaded: [...downloaded.filter((each) => each !== name), ...(isDownloaded ? [name] : [])],
      sound: sound && { ...sound, edits: withText(sound.edits, name, new Map(sound.edits).get(name) ?? old?.text) },
    });
  }

  private filesWith(edits: Pair[]): Files {
    const from = this.work.saved.files;
    const known = this.gathered.get(edits);
    if (known?.from === from) return known.files;
    const texts = new Map(edits);
    const files = new Map(from.map(({ name, bytes }) => [name, texts.get(name) ?? bytes]));
    this.gathered.set(edits, { from, files });
    return files;
  }
}
