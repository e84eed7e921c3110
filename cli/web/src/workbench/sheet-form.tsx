import { useMemo } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import type { Files, Imported, Message } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import type { Picked } from '../keeping/disk';
import { addDropped, addGameFiles, removeDropped } from '../keeping/dropped';
import type { Game } from '../keeping/game';
import { gameFilesOf, isGameFile, savesIn } from '../keeping/game-files';
import { SHEET } from '../keeping/work';
import { groupedBy } from '../parts/grouped';
import { Cells, DropZone } from '../parts/inputs';
import { counted, FixButton, Messages, sentence } from '../parts/messages';
import { GameChips, Progress, WhichSide } from '../parts/saves';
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

interface Props {
  game: Game;
  editor: LogEditor;
  adding: Adding;
  isCampaign: boolean;
  only: string | undefined;
}

/** Shows what the game's saves or the umpire's sheets would change in the log, and adds that. */
export function SheetForm({ game, editor, adding, isCampaign, only }: Props) {
  const { log, files } = game;
  const { pasted, saved, agreed, waiting } = game.work;
  const { dropped } = saved;
  const sheets = useMemo(
    (): Files => (pasted.trim() ? new Map(dropped).set('pasted cells', pasted) : dropped),
    [dropped, pasted],
  );
  const all = useMemo((): Files => new Map([...sheets, ...files]), [sheets, files]);
  const hasSaves = savesIn(dropped).length > 0;
  const fromSaves = useReply('follow', hasSaves ? { log, ...gameFilesOf(dropped) } : undefined, all, 30);
  const fromSheets = useReply(
    'update',
    !hasSaves && sheets.size > 0 ? { log, sheets: [...sheets.keys()] } : undefined,
    all,
    50,
  );
  const { reply, trouble, current } = hasSaves ? fromSaves : fromSheets;
  const take = (picked: Picked[]): Promise<void> =>
    picked.some(({ name }) => isGameFile(name)) ? addGameFiles(game, picked) : addDropped(game, picked);
  const differences = reply?.messages.filter(({ severity }) => severity === 'finding').length ?? 0;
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
  if (reply?.shows_both_armies && game.work.plays === undefined)
    return <WhichSide sides={reply.sides} choose={game.setter('plays')} />;

  // It is cleared once its lines are added, so nothing else may be put in it meanwhile.
  return (
    <fieldset class="from-sheet" disabled={adding.isWaiting(SHEET)}>
      <DropZone
        label={isCampaign ? 'Drop your workbook, or any of its sheets' : "Drop the game's saves, or a sheet"}
        withFolder={hasSaves}
        take={editing(({ files: picked }) => take(picked))}
      >
        <GameChips files={dropped} remove={editing((name) => removeDropped(game, name))} />
      </DropZone>
      {!hasSaves && !only && (
        <Cells label="Or paste cells, with their headings" value={pasted} set={editing(game.setter('pasted'))} />
      )}
      <div class="imported" aria-busy={!current}>
        {hasSaves && !current && <Progress />}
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
        {only && differences > 0 && (
          <p class="doubt">
            The log and the saves have {counted(differences, 'difference')}, which only a reader of both armies is
            shown.
          </p>
        )}
        {reply && (
          <Messages
            messages={reply.messages.filter(({ severity }) => !only || severity !== 'finding')}
            actions={corrections}
          />
        )}
        {reply && !only && <Changes changes={reply.changes} />}
        {reply && <Notes notes={reply.notes} />}
      </div>
    </fieldset>
  );
}
