import { useState } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Addition, Files } from '../engine/protocol';
import type { Game } from '../keeping/game';
import { Messages } from '../parts/messages';
import { attempt } from '../parts/notices';

interface Outcome {
  lines: string;
  addition: Addition;
  /** The game's files just after it. Once they change, it is no longer the thing to undo. */
  files: Files;
  onAdded(): void;
  isUndone?: boolean;
}

const MOST_CHANGES = 8;

const figure = (value: number | string | null): string =>
  typeof value === 'number' ? value.toLocaleString('en', { maximumFractionDigits: 2 }) : (value ?? 'none');

function Changes({ data: { changes, assumptions = [] } }: Pick<Addition, 'data'>) {
  if (!changes) return null;
  return (
    <ul class="changes">
      {changes.slice(0, MOST_CHANGES).map(({ figure: what, name, before, after }) => (
        <li key={`${what} ${name}`}>
          {name} {what} {before !== null && `${figure(before)} → `}
          <b>{figure(after)}</b>
        </li>
      ))}
      {changes.length === 0 && <li>No score or result changes.</li>}
      {changes.length > MOST_CHANGES && <li>and {changes.length - MOST_CHANGES} more</li>}
      {assumptions.length > 0 && <li class="soft">Assumed: {assumptions.map(({ key }) => key).join(', ')}</li>}
    </ul>
  );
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

  const draw = ({ lines, addition, onAdded, isUndone }: Outcome) => {
    const [first = '', ...more] = lines.trim().split('\n');
    const undo = (): void => {
      editor.undo();
      setOutcome({ lines, addition, files: game.files, onAdded, isUndone: true });
    };
    return (
      <div class={addition.added ? 'outcome' : 'outcome refused'}>
        <p>
          <b>{isUndone ? 'Taken back' : addition.added ? 'Added' : 'Not added'}</b> <code>{first}</code>
          {more.length > 0 && ` and ${more.length} more`}
          {addition.added && !isUndone && (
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
            <Changes data={addition.data} />
          </>
        )}
      </div>
    );
  };
  return { add, shown: <div role="status">{outcome?.files === game.files && draw(outcome)}</div> };
}
