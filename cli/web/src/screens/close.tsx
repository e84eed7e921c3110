import { useMemo, useRef } from 'preact/hooks';
import { ask } from '../engine/client';
import type { Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { Blanks } from '../forms/blanks';
import { focusBlank, idOf, wordsFor } from '../forms/entry';
import { fileNameFor, type Pickings } from '../keeping/disk';
import { addGameFiles } from '../keeping/dropped';
import { gameFilesOf, savesIn } from '../keeping/game-files';
import type { Model } from '../keeping/model';
import { rulings } from '../keeping/rulings';
import { addToSeason } from '../keeping/season';
import { type CloseWork, titleOf } from '../keeping/work';
import { navigation } from '../navigation';
import { Job } from '../parts/frame';
import { DropZone } from '../parts/inputs';
import { Messages } from '../parts/messages';
import { attemptOnce, tell, warn } from '../parts/notices';
import { Report } from '../parts/report';
import { RulingsButton } from '../parts/rulings';
import { Share } from '../parts/share';
import { Notes } from './imported';

function FromSave({ model }: { model: Model<CloseWork> }) {
  const { filled } = model.work;
  const take = async ({ files: picked }: Pickings): Promise<void> => {
    await addGameFiles(model, picked);
    const { dropped } = model.work.saved;
    if (savesIn(dropped).length === 0)
      return model.set({ filled: { notes: ['now give the last save'], messages: [] } });
    const { entry, notes, messages } = await ask('fill', { ...gameFilesOf(dropped), entry: model.work.entry }, dropped);
    model.set({ entry, filled: { notes, messages } });
  };
  return (
    <DropZone label="To have it filled in, drop the last save here, and the game's folder" take={take} withFolder>
      {filled && <Notes notes={filled.notes} />}
      {filled && <Messages messages={filled.messages} />}
    </DropZone>
  );
}

export function Close({ model }: { model: Model<CloseWork> }) {
  const { entry } = model.work;
  const element = useRef<HTMLFormElement>(null);
  const closing = useReply('close', { entry, rulings: rulings.value });
  const form = closing.reply?.form.forms[0];
  const { text: settled = '', lacks = [] } = closing.reply?.log ?? {};
  const text = settled || (closing.reply?.preview ?? '');
  const mayGo = closing.current && settled !== '';
  const title = titleOf(model.work);
  const log = `${fileNameFor(title)}.turns`;
  const files = useMemo(() => new Map([[log, text]]), [log, text]);
  const question: Question = { question: 'score', log };
  // As for plain text, since a game of one logged turn has nothing to chart.
  const {
    reply: answer,
    trouble,
    current,
  } = useReply('report', text ? { ...question, format: 'text' } : undefined, files);

  const toSeason = (): void =>
    attemptOnce('season', async () => {
      const [lack] = closing.reply?.not_for_season ?? [];
      if (lack && form) {
        focusBlank(element.current, idOf(lack.group, lack.row, lack.blank));
        return warn(`${wordsFor(lack, form)}.`);
      }
      const players = form?.groups.flatMap(({ key, blanks }) =>
        blanks.some((blank) => blank.key === 'players') ? (entry[key] ?? []) : [],
      );
      const added = await addToSeason(
        model.work,
        [entry.game?.[0]?.date, title, ...(players ?? []).map((row) => row.players)].join(' '),
        text,
      );
      if (!added) return;
      model.handOn();
      navigation.go(added[0]);
      tell(added[1]);
    });

  const result = (
    <div aria-busy={!closing.current || !current}>
      {(closing.trouble ?? trouble) && <p class="doubt">{closing.trouble ?? trouble}</p>}
      {form && lacks.length > 0 && (
        <div class="waiting">
          <h2>{text ? 'Settle this before you post' : 'The result will appear here'}</h2>
          <ul>
            {lacks.map((lack) => (
              <li key={idOf(lack.group, lack.row, lack.blank) + lack.message}>
                <button
                  type="button"
                  class="link"
                  onClick={() => focusBlank(element.current, idOf(lack.group, lack.row, lack.blank))}
                >
                  {wordsFor(lack, form)}
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
      {answer && (
        <>
          <div class="toolbar">
            <Share question={question} files={files} title={title} disabled={!mayGo} isBehind={!current} />
            <button type="button" disabled={!mayGo} onClick={toSeason}>
              Add to the season
            </button>
            <button type="button" disabled={!mayGo} onClick={() => navigation.goOn(log, text)}>
              Open as a log
            </button>
          </div>
          <Report html={answer.html} />
          <details class="unprinted">
            <summary>The log that this form writes</summary>
            <pre>{text}</pre>
          </details>
        </>
      )}
    </div>
  );
  // A blank that has not been reached yet is no mistake.
  const mistakes = lacks.filter(({ group, row, blank }) => text || entry[group]?.[row]?.[blank]);
  return (
    <Job
      title="Close a finished game"
      lead="Copy the figures from the game's last screens. The result follows as you type."
      help="first-game"
      model={model}
      result={result}
    >
      <FromSave model={model} />
      <div class="actions">
        <RulingsButton />
        <span class="soft">Settle its open rules and our assumed values, once.</span>
      </div>
      <form ref={element} class="sheet" onSubmit={(event) => event.preventDefault()}>
        {form && (
          <Blanks
            form={form}
            lists={closing.reply?.form.lists ?? {}}
            entry={entry}
            lacks={mistakes}
            set={model.setter('entry')}
          />
        )}
      </form>
      {answer?.verdict[0] && (
        <button type="button" class="primary peek" onClick={() => document.querySelector('.result')?.scrollIntoView()}>
          {answer.verdict[0]} ↓
        </button>
      )}
    </Job>
  );
}
