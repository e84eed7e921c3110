import { acceptCompletion, moveCompletionSelection, selectedCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, redo, undo } from '@codemirror/commands';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, Prec, type StateCommand } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { computed } from '@preact/signals';
import type { Files, Fix, Message } from '../engine/protocol';
import type { Game } from '../keeping/game';
import { riderOf, sentence } from '../parts/messages';
import { attempt } from '../parts/notices';
import { changeTo, changing, removedBy, transactionOf } from './changes';
import { language } from './language';
import { rangeOf } from './places';
import { mayChangeSealed } from './seal-guard';

/** The editor of a game's files. Every change to their text goes through it, so that every one can be undone. */
export class LogEditor {
  readonly view: EditorView;
  /** Hears of the text that an undo has removed, and of the files as they were before. */
  onUndone: ((removed: string, before: Files) => void) | undefined;
  private readonly others = new Map<string, EditorState>();
  private messages: Message[] = [];
  private messagesAreOf: Files | undefined;
  private isAsking = false;

  constructor(private readonly game: Game) {
    this.view = new EditorView({ state: this.stateFor(this.part) });
    computed(() => game.work.saved.files).subscribe(() => this.followDisk());
    // The forms above it grow and shrink, and must not push the latest line out of sight.
    new ResizeObserver(() => {
      const { selection, doc } = this.view.state;
      if (selection.main.head === doc.length) this.view.dispatch({ effects: EditorView.scrollIntoView(doc.length) });
    }).observe(this.view.dom);
  }

  /** The file that it shows. */
  get part(): string {
    return this.game.work.part ?? this.game.log;
  }

  show(part: string): void {
    const file = this.game.fileNamed(part);
    if (part === this.part || !file || file.isForeign) return;
    this.others.set(this.part, this.view.state);
    const kept = this.others.get(part);
    this.view.setState(kept?.doc.toString() === this.game.textOf(part) ? kept : this.stateFor(part));
    this.game.set({ part });
    this.mark(this.messages, this.messagesAreOf);
  }

  goTo(part: string, line: number): void {
    this.show(part);
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    this.view.focus();
  }

  showEnd(): void {
    const end = this.view.state.doc.length;
    this.view.dispatch({ selection: { anchor: end }, effects: EditorView.scrollIntoView(end) });
  }

  /** For what the engine has already checked. */
  append(part: string, text: string): void {
    this.show(part);
    changing({ from: this.view.state.doc.length, insert: text })(this.view);
    this.showEnd();
  }

  /** A line that is left empty goes altogether. */
  replaceLines(lines: [line: number, text: string][]): Promise<boolean> {
    const { doc } = this.view.state;
    const changes = lines.map(([number, insert]) => {
      const { from, to } = doc.line(number);
      return { from, to: insert === '' ? Math.min(to + 1, doc.length) : to, insert };
    });
    return this.propose(changing(changes));
  }

  endLine(part: string, line: number, comment: string): void {
    this.show(part);
    attempt(() => this.replaceLines([[line, `${this.lineText(line).trimEnd()}  ${comment}`]]));
  }

  replaceAll(part: string, text: string): Promise<boolean> {
    this.show(part);
    return this.propose(changing(changeTo(this.view.state.doc, text)));
  }

  /** Does nothing if the text has changed since the fix was found. */
  apply(file: string, fix: Fix, foundIn = this.messagesAreOf): void {
    if (foundIn !== this.game.files) return;
    this.show(file);
    attempt(() => this.replaceLines(fix.lines.map((line, i) => [line, i === 0 ? fix.text : ''])));
  }

  lineText = (line: number): string => this.view.state.doc.line(line).text;
  undo = (): void => attempt(() => this.propose(undo));
  redo = (): void => attempt(() => this.propose(redo));

  /** The text that an undo would remove. */
  get undoable(): string {
    const change = transactionOf(undo, this.view.state);
    return change ? removedBy(change) : '';
  }

  /** `files` are those that the messages are about. */
  mark(messages: Message[], files: Files | undefined): void {
    this.messages = messages;
    this.messagesAreOf = files;
    const { state } = this.view;
    const marks = messages
      .filter(({ file, line }) => file === this.part && line > 0)
      .map(
        (message): Diagnostic => ({
          ...rangeOf(state.doc, message),
          severity: message.severity === 'error' ? 'error' : 'warning',
          message: [message.text, ...(message.remedy && message.fixes.length === 0 ? [message.remedy] : [])]
            .map(sentence)
            .join(' '),
          actions: message.fixes.map((fix) => ({
            name: `Write: ${fix.statement}${riderOf(fix)}`,
            apply: () => this.apply(message.file, fix),
          })),
        }),
      );
    this.view.dispatch(setDiagnostics(state, marks));
  }

  /** Makes a change that was not typed, unless it costs a seal that the player would rather keep. */
  private async propose(command: StateCommand): Promise<boolean> {
    const change = transactionOf(command, this.view.state);
    if (!change || this.isAsking) return false;
    if (this.game.work.seal?.code) {
      this.isAsking = true;
      const isAllowed = await mayChangeSealed(this.game, this.part, change.newDoc.toString()).finally(() => {
        this.isAsking = false;
      });
      if (!isAllowed || this.view.state.doc !== change.startState.doc) return false;
    }
    return command(this.view);
  }

  /** For when the file is loaded again. */
  private followDisk(): void {
    const text = this.game.textOf(this.part);
    if (text !== this.view.state.doc.toString()) changing(changeTo(this.view.state.doc, text))(this.view);
  }

  /** A browser keeps one history for the whole page, so an undo in some other field can spill over into the log. */
  private onBeforeInput({ inputType }: InputEvent): boolean {
    const step = { historyUndo: this.undo, historyRedo: this.redo }[inputType];
    if (this.view.hasFocus) step?.();
    return !!step;
  }

  private stateFor(part: string): EditorState {
    const always = (step: () => void) => (): boolean => {
      step();
      return true;
    };
    return EditorState.create({
      doc: this.game.textOf(part),
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        Prec.highest(EditorView.domEventHandlers({ beforeinput: (event) => this.onBeforeInput(event) })),
        EditorView.lineWrapping,
        drawSelection(),
        highlightSpecialChars(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        language(this.game, part),
        keymap.of([
          {
            key: 'Tab',
            run: (view) =>
              (selectedCompletion(view.state) || moveCompletionSelection(true)(view)) && acceptCompletion(view),
          },
          { key: 'Mod-z', run: always(this.undo), shift: always(this.redo) },
          { key: 'Mod-y', run: always(this.redo) },
          ...defaultKeymap,
          ...searchKeymap,
          ...lintKeymap,
        ]),
        EditorView.contentAttributes.of({ 'aria-label': `The text of ${part}`, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged) return;
          const before = this.game.files;
          this.game.edit(part, state.doc.toString());
          for (const change of transactions) if (change.isUserEvent('undo')) this.onUndone?.(removedBy(change), before);
        }),
      ],
    });
  }
}
