import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Message } from '../engine/protocol';
import type { Replied } from '../engine/use-reply';
import { hasEnding } from '../keeping/disk';
import { emptyFile, type Game } from '../keeping/game';
import { Refusal } from '../keeping/opening';
import type { SavedFile } from '../keeping/work';
import { askFor } from '../parts/dialog';
import { counted, FixButton, Messages, SecretChoices } from '../parts/messages';
import { attempt, tell } from '../parts/notices';
import type { Links } from '../parts/report';

async function mend(game: Game, editor: LogEditor, part: string): Promise<void> {
  const { files } = game;
  const { text, changes, messages } = await ask('fix', { log: game.log, part }, files);
  if (messages.length > 0) throw new Refusal(messages);
  if (files !== game.files) return;
  if (changes > 0 && !(await editor.replaceAll(part, text.replace(/\r\n?/g, '\n')))) return;
  tell(
    changes > 0
      ? `Made ${counted(changes, 'change')}. Undo takes them all back.`
      : 'No error here has one sure fix, so nothing was changed.',
  );
}

/** The log itself, and then turn2 before turn10. */
const inOrder = ({ log }: Game, files: SavedFile[]): string[] =>
  files
    .map(({ name }) => name)
    .sort((a, b) => Number(b === log) - Number(a === log) || a.localeCompare(b, 'en', { numeric: true }));

async function addFile(game: Game, editor: LogEditor): Promise<void> {
  const names = inOrder(game, game.work.saved.files);
  const last =
    names.findLast((name) => name !== game.log && /\d/.test(name) && hasEnding(name, '.turns')) ?? 'turns/turn0.turns';
  const next = last.replace(/\d+(?=\D*$)/, (digits) => String(Number(digits) + 1).padStart(digits.length, '0'));
  const typed = await askFor({
    title: 'A new file',
    label: 'Its name, which an include line of the log must match',
    initial: game.work.newFile || next,
    jot: game.setter('newFile'),
  });
  const name = typed?.replaceAll('\\', '/');
  if (!name) return game.set({ newFile: '' });
  if (/[<>:"|?*]/.test(name) || name.split('/').some((part) => !part || part.startsWith('.')))
    throw new Error(`${name} cannot be the name of a file in the log's folder.`);
  const clashes = (other: string): boolean =>
    `${other}/`.startsWith(`${name.toLowerCase()}/`) || name.toLowerCase().startsWith(`${other}/`);
  if (names.some((other) => clashes(other.toLowerCase())))
    throw new Error(`There is already a file or folder by the name of ${name}.`);
  game.setSaved(emptyFile(name));
  game.set({ newFile: '', madeFile: name });
  editor.show(name);
}

interface Props {
  game: Game;
  editor: LogEditor;
  check: Replied<'check'>;
  /** Those that the latest entry is showing. */
  told: Message[];
  links: Links;
  /** More for its toolbar. */
  children: ComponentChildren;
}

export function TextPane({ game, editor, check, told, links, children }: Props) {
  const mount = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    mount.current?.append(editor.view.dom);
    editor.showEnd();
  }, [editor]);
  const names = inOrder(
    game,
    game.work.saved.files.filter((file) => !file.isForeign),
  );
  const messages = check.reply?.messages ?? [];
  const mendable = messages.find(
    ({ fixes, action }) => (fixes.length === 1 && !fixes[0]?.caveat) || action?.kind === 'mend',
  );

  const place = ({ file, line }: Message) =>
    line > 0 && (
      <button type="button" class="link" onClick={() => links.goTo(file, line)}>
        {file === game.log ? 'Line' : `${file}, line`} {line}
      </button>
    );
  const actions = ({ file, line, fixes, action }: Message) => (
    <>
      {fixes.map((fix) => (
        <FixButton key={fix.statement} fix={fix} apply={() => editor.apply(file, fix)} />
      ))}
      {action?.kind === 'explain' && (
        <button type="button" class="fix" onClick={() => links.explain(action.name)}>
          Explain {action.name}
        </button>
      )}
      {check.current && <SecretChoices action={action} settle={(comment) => editor.endLine(file, line, comment)} />}
      {action?.kind === 'mend' && (
        <button type="button" class="fix" onClick={() => attempt(() => mend(game, editor, file))}>
          Undo what the mail did
        </button>
      )}
    </>
  );
  return (
    <section class="text" aria-label="The log">
      <div class="toolbar">
        {names.length > 1 ? (
          <select
            aria-label="File"
            value={editor.part}
            onChange={({ currentTarget }) => editor.show(currentTarget.value)}
          >
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        ) : (
          <h2>The log</h2>
        )}
        {mendable && (
          <button type="button" class="quiet" onClick={() => attempt(() => mend(game, editor, mendable.file))}>
            Fix all
          </button>
        )}
        <button type="button" class="quiet" onClick={editor.undo}>
          Undo
        </button>
        <button type="button" class="quiet" onClick={editor.redo}>
          Redo
        </button>
        <button type="button" class="quiet" onClick={() => attempt(() => addFile(game, editor))}>
          New file
        </button>
        {children}
      </div>
      <div class="editor" ref={mount} />
      <Messages
        messages={messages.filter(({ line, text }) => !told.some((each) => each.line === line && each.text === text))}
        place={place}
        actions={actions}
      />
    </section>
  );
}
