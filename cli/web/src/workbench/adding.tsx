import { useState } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Addition, Files } from '../engine/protocol';
import type { Game } from '../keeping/game';
import { Messages } from '../parts/messages';
import { attempt } from '../parts/notices';
import { Report } from '../parts/report';

interface Outcome {
  lines: string;
  addition: Addition;
  /** The game's files just after it, for as long as which it can be undone by itself. */
  files: Files;
  onAdded(): void;
  isUndone?: boolean;
}

/** Checks lines against the end of the file in the editor, appends them if they hold, and shows what they changed. */
export function useAdding(game: Game, editor: LogEditor) {
  const [outcome, setOutcome] = useState<Outcome>();

  const add = async (lines: string, onAdded: () => void, force = false): Promise<void> => {
    const { part } = editor;
    const before = game.textOf(part);
    const addition = await ask('add', { log: game.log, part, lines, force }, game.filesToAppendTo(part));
    if (game.textOf(part) !== before) return add(lines, onAdded, force);
    if (addition.added) editor.append(part, addition.added);
    setOutcome({ lines, addition, files: game.files, onAdded });
    if (addition.added) onAdded();
  };

  const draw = ({ lines, addition, files, onAdded, isUndone }: Outcome) => {
    const [first = '', ...more] = lines.trim().split('\n');
    const undo = (): void => {
      editor.undo();
      setOutcome({ lines, addition, files, onAdded, isUndone: true });
    };
    return (
      <div class={addition.added ? 'outcome' : 'outcome refused'}>
        <p>
          <b>{isUndone ? 'Taken back' : addition.added ? 'Added' : 'Not added'}</b> <code>{first}</code>
          {more.length > 0 && ` and ${more.length} more`}
          {addition.added && files === game.files && (
            <button type="button" class="fix" onClick={undo}>
              Undo this entry
            </button>
          )}
          {!addition.added && addition.errors === 0 && (
            <button type="button" class="fix" onClick={() => attempt(() => add(lines, onAdded, true))}>
              Add it all the same
            </button>
          )}
        </p>
        {!isUndone && (
          <>
            <Messages messages={addition.messages} place={() => null} />
            {addition.verdict.slice(1).map((news) => (
              <p key={news} class="news">
                {news}
              </p>
            ))}
            <Report html={addition.html} />
          </>
        )}
      </div>
    );
  };
  return { add, shown: <div role="status">{outcome && draw(outcome)}</div> };
}
