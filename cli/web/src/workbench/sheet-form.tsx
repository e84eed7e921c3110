import { useMemo } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import type { Files, Imported, Message } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { addDropped, removeDropped } from '../keeping/dropped';
import type { Game } from '../keeping/game';
import { SHEET } from '../keeping/work';
import { groupedBy } from '../parts/grouped';
import { Cells, DropZone, FileChips } from '../parts/inputs';
import { FixButton, Messages, sentence } from '../parts/messages';
import { Notes } from '../screens/imported';
import type { Adding } from './adding';

const FEW = 6;

function Changes({ changes }: Pick<Imported, 'changes'>) {
  return (
    <>
      {groupedBy(changes, ({ heading }) => heading).map(([heading, alike]) => (
        <details key={heading} open={alike.length <= FEW}>
          <summary>
            {heading} ({alike.length.toLocaleString('en')})
          </summary>
          <p class="lines">{alike.map(({ words }) => words).join('\n')}</p>
        </details>
      ))}
    </>
  );
}

function Questions({ game, questions }: { game: Game } & Pick<Imported, 'questions'>) {
  const { agreed } = game.work;
  const answer = (line: string, isYes: boolean): void =>
    game.set({ agreed: [...agreed.filter((each) => each !== line), ...(isYes ? [line] : [])] });
  return (
    <fieldset class="questions">
      <legend>Tick each that is so. The others stay as the log has them.</legend>
      {questions.map(({ text, line }) => (
        <label key={line} class="blank tick">
          <input
            type="checkbox"
            checked={agreed.includes(line)}
            onChange={({ currentTarget }) => answer(line, currentTarget.checked)}
          />
          <div>{text}</div>
        </label>
      ))}
    </fieldset>
  );
}

function linesOf({ log, questions, before_answers }: Imported, agreed: string[]): string {
  const answers = questions.filter(({ line }) => agreed.includes(line)).map(({ line }) => `  ${line}\n`);
  return log + (answers.length > 0 && before_answers ? `${before_answers}\n` : '') + answers.join('');
}

/** Shows what the umpire's sheets would change in the log, and adds that. */
export function SheetForm({ game, editor, adding }: { game: Game; editor: LogEditor; adding: Adding }) {
  const { log, files } = game;
  const { pasted, saved, agreed, waiting } = game.work;
  const { dropped } = saved;
  const sheets = useMemo(
    (): Files => (pasted.trim() ? new Map(dropped).set('pasted cells', pasted) : dropped),
    [dropped, pasted],
  );
  const all = useMemo((): Files => new Map([...sheets, ...files]), [sheets, files]);
  const { reply, trouble, current } = useReply(
    'update',
    sheets.size > 0 ? { log, sheets: [...sheets.keys()] } : undefined,
    all,
    50,
  );
  const editing =
    <Given, Result>(change: (given: Given) => Result) =>
    (given: Given): Result => {
      adding.onEdited(SHEET);
      return change(given);
    };
  const corrections = ({ file, fixes }: Message) =>
    current &&
    fixes.map((fix) => (
      <div key={fix.statement}>
        The log has <code>{fix.lines.map((line) => game.textOf(file).split('\n')[line - 1]).join(' ')}</code>
        <FixButton fix={fix} apply={() => editor.apply(file, fix, files)} />
      </div>
    ));
  const lines = reply ? linesOf(reply, agreed) : '';
  // It is cleared once its lines are added, so nothing else may be put in it meanwhile.
  return (
    <fieldset class="from-sheet" disabled={adding.isWaiting(SHEET)}>
      <DropZone
        label="Drop your workbook, or any of its sheets"
        take={editing(({ files: picked }) => addDropped(game, picked))}
      >
        <FileChips names={[...dropped.keys()]} remove={editing((name) => removeDropped(game, name))} />
      </DropZone>
      <Cells label="Or paste cells, with their headings" value={pasted} set={editing(game.setter('pasted'))} />
      <div class="imported" aria-busy={!current}>
        {trouble && <p class="doubt">{trouble}</p>}
        {reply?.headline && (
          <>
            <div class="toolbar">
              <b>{sentence(reply.headline)}</b>
              {(reply.log || reply.questions.length > 0) && (
                <button
                  type="button"
                  class="primary"
                  disabled={!current || !lines || waiting.length > 0}
                  onClick={() => adding.add({ lines })}
                >
                  Add to the log
                </button>
              )}
            </div>
            {reply.questions.length > 0 && <Questions game={game} questions={reply.questions} />}
          </>
        )}
        {reply && <Messages messages={reply.messages} actions={corrections} />}
        {reply && <Changes changes={reply.changes} />}
        {reply && <Notes notes={reply.notes} />}
      </div>
    </fieldset>
  );
}
