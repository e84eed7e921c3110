import type { Entry, Files } from '../engine/protocol';
import { isEmpty } from '../forms/entry';
import { Keeper, type Saved, type SavedFile, type Work } from './drafts';
import { Watched } from './watched';

export const emptyFile = (name: string): SavedFile => ({ name, bytes: new Uint8Array(), text: '' });

/** A log that is open, with the files that it includes. */
export class Game extends Watched {
  /** As the engine is to read them. It is a new map after each change. */
  files: Files = new Map();
  readonly log: string;
  private readonly edits: Map<string, string>;
  private work: Extract<Work, { kind: 'log' }>;

  constructor(
    public saved: Saved,
    work: Extract<Work, { kind: 'log' }>,
    readonly keeper = new Keeper(),
  ) {
    super();
    this.log = work.log;
    this.edits = new Map(work.edits);
    this.work = work;
    this.gather();
    keeper.unsaved = this.hasUnsavedWork;
  }

  static from(saved: Saved, log: string, edits: [string, string][] = []): Game {
    const game = new Game(saved, { kind: 'log', log, edits, entries: {}, pasted: '' });
    game.keep();
    return game;
  }

  /** One that is on no disk yet. */
  static fresh(name: string, text: string): Game {
    return Game.from({ files: [emptyFile(name)] }, name, [[name, text]]);
  }

  get unsavedFiles(): SavedFile[] {
    return this.saved.files.filter(({ name }) => this.edits.has(name));
  }

  /** What is half filled in, by form. */
  get entries(): Record<string, Entry> {
    return this.work.entries;
  }

  get pasted(): string {
    return this.work.pasted;
  }

  textOf(name: string): string {
    return this.edits.get(name) ?? this.fileNamed(name)?.text ?? '';
  }

  /** With one file as text whatever its encoding, so that what the engine would append to it is text too. */
  filesToAppendTo(name: string): Files {
    return new Map(this.files).set(name, this.textOf(name));
  }

  edit(name: string, text: string): void {
    if (text === this.fileNamed(name)?.text) this.edits.delete(name);
    else this.edits.set(name, text);
    this.gather();
    this.keep();
  }

  jot(notes: Partial<Pick<Game, 'entries' | 'pasted'>>): void {
    this.work = { ...this.work, ...notes };
    this.keep();
  }

  /** After it is read or written, or when it is new. Whatever was typed meanwhile stays an edit. */
  setSaved(file: SavedFile, text = this.textOf(file.name)): void {
    const files = this.fileNamed(file.name) ? this.saved.files : [...this.saved.files, file];
    this.saved = { ...this.saved, files: files.map((each) => (each.name === file.name ? file : each)) };
    this.edit(file.name, text);
  }

  private get hasUnsavedWork(): boolean {
    return this.edits.size > 0 || this.pasted.trim() !== '' || !Object.values(this.entries).every(isEmpty);
  }

  private fileNamed(name: string): SavedFile | undefined {
    return this.saved.files.find((file) => file.name === name);
  }

  private gather(): void {
    this.files = new Map(this.saved.files.map(({ name, bytes }) => [name, this.edits.get(name) ?? bytes]));
  }

  private keep(): void {
    this.keeper.keep({
      title: this.log,
      unsaved: this.hasUnsavedWork,
      work: { ...this.work, edits: [...this.edits] },
      saved: this.saved,
    });
    this.changed();
  }
}
