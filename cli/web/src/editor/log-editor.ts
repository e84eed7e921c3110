import { acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from '@codemirror/commands';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { type ChangeSpec, EditorState } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Fix, Message } from '../engine/protocol';
import type { Game } from '../keeping/game';
import { Watched } from '../keeping/watched';
import { sentence } from '../parts/messages';
import { language } from './language';
import { rangeOf } from './places';

/** The editor of a game's files. Every change to their text goes through it, so that every one can be undone. */
export class LogEditor extends Watched {
  readonly view: EditorView;
  /** The file that it shows. */
  part: string;
  private readonly others = new Map<string, EditorState>();
  private messages: Message[] = [];
  private messagesAreOf: unknown;

  constructor(private readonly game: Game) {
    super();
    this.part = game.log;
    this.view = new EditorView({ state: this.stateFor(game.log) });
    game.watch(() => this.followDisk());
    // The forms above it grow and shrink, and must not push the latest line out of sight.
    new ResizeObserver(() => {
      const { selection, doc } = this.view.state;
      if (selection.main.head === doc.length) this.view.dispatch({ effects: EditorView.scrollIntoView(doc.length) });
    }).observe(this.view.dom);
  }

  show(part: string): void {
    if (part === this.part || !this.game.saved.files.some((file) => file.name === part && !file.isForeign)) return;
    this.others.set(this.part, this.view.state);
    this.part = part;
    const kept = this.others.get(part);
    this.view.setState(kept?.doc.toString() === this.game.textOf(part) ? kept : this.stateFor(part));
    this.mark(this.messages, this.messagesAreOf);
    this.changed();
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

  append(part: string, text: string): void {
    this.show(part);
    this.change({ from: this.view.state.doc.length, insert: text });
    this.showEnd();
  }

  /** A line that is left empty goes altogether. */
  replaceLines(lines: [line: number, text: string][]): void {
    const { doc } = this.view.state;
    this.change(
      lines.map(([number, insert]) => {
        const { from, to } = doc.line(number);
        return { from, to: insert === '' ? Math.min(to + 1, doc.length) : to, insert };
      }),
    );
  }

  replaceAll(text: string): void {
    this.change({ from: 0, to: this.view.state.doc.length, insert: text });
  }

  /** Does nothing if the text has changed since the fix was found. */
  apply(file: string, fix: Fix): void {
    if (this.messagesAreOf !== this.game.files) return;
    this.show(file);
    this.replaceLines(fix.lines.map((line, i) => [line, i === 0 ? fix.text : '']));
  }

  lineText = (line: number): string => this.view.state.doc.line(line).text;
  undo = (): boolean => undo(this.view);
  redo = (): boolean => redo(this.view);

  /** `files` are those that the messages are about. */
  mark(messages: Message[], files: unknown): void {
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
            name: `Write: ${fix.statement}`,
            apply: () => this.apply(message.file, fix),
          })),
        }),
      );
    this.view.dispatch(setDiagnostics(state, marks));
  }

  private change(changes: ChangeSpec): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  private shownText = '';

  /** For when the file is loaded again. */
  private followDisk(): void {
    const text = this.game.textOf(this.part);
    if (text !== this.shownText && text !== this.view.state.doc.toString()) this.replaceAll(text);
    this.shownText = text;
  }

  private stateFor(part: string): EditorState {
    return EditorState.create({
      doc: this.game.textOf(part),
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        drawSelection(),
        highlightSpecialChars(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        language(this.game, part),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          ...lintKeymap,
        ]),
        EditorView.contentAttributes.of({ 'aria-label': `The text of ${part}`, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          this.shownText = state.doc.toString();
          this.game.edit(part, this.shownText);
        }),
      ],
    });
  }
}
