import { useMemo, useRef, useState } from 'preact/hooks';
import type { Entry, Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { Blanks } from '../forms/blanks';
import { focusBlank, idOf, wordsFor } from '../forms/entry';
import { fileNameFor } from '../keeping/disk';
import type { Keeper } from '../keeping/drafts';
import { Game } from '../keeping/game';
import { navigation, placeFor } from '../navigation';
import { Job } from '../parts/frame';
import { Messages } from '../parts/messages';
import { Report } from '../parts/report';
import { Share } from '../parts/share';

export function Close({ keeper, kept }: { keeper: Keeper; kept: Entry }) {
  const [entry, setEntry] = useState(kept);
  const element = useRef<HTMLFormElement>(null);
  const closing = useReply('close', { entry });
  const form = closing.reply?.form.forms[0];
  const { text = '', lacks = [] } = closing.reply?.log ?? {};
  const title = entry.game?.[0]?.title || 'A finished game';
  const log = `${fileNameFor(title)}.turns`;
  const files = useMemo(() => new Map([[log, text]]), [log, text]);
  const question: Question = { question: 'score', log };
  // As for plain text, since a game of one logged turn has nothing to chart.
  const {
    reply: answer,
    trouble,
    current,
  } = useReply('report', text ? { ...question, format: 'text' } : undefined, files);

  const keep = (changed: Entry, unsaved: boolean): void =>
    keeper.keep({ title, unsaved, work: { kind: 'close', entry: changed } });
  const change = (changed: Entry): void => {
    setEntry(changed);
    keep(changed, true);
  };
  const toLog = (): void => {
    keep(entry, false);
    navigation.goOn(placeFor(Game.fresh(log, text)));
  };

  const result = (
    <div aria-busy={!closing.current || !current}>
      {(closing.trouble ?? trouble) && <p class="doubt">{closing.trouble ?? trouble}</p>}
      {form && lacks.length > 0 && (
        <div class="waiting">
          <h2>The result will appear here</h2>
          <ul>
            {lacks.map((lack) => (
              <li key={idOf(lack.group, lack.row, lack.blank)}>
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
            <Share question={question} files={files} title={title} disabled={answer.errors > 0} isBehind={!current} />
            <button type="button" onClick={toLog}>
              Open as a log
            </button>
          </div>
          {answer.errors > 0 && (
            <Messages
              messages={answer.messages.map((message) => ({ ...message, remedy: '', fixes: [] }))}
              place={({ line }) => <code>{text.split('\n')[line - 1]}</code>}
            />
          )}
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
  const mistakes = lacks.filter(({ group, row, blank }) => entry[group]?.[row]?.[blank]);
  return (
    <Job
      title="Close a finished game"
      lead="Copy the figures from the game's last screens. The result follows as you type."
      help="first-game"
      keeper={keeper}
      result={result}
    >
      <form ref={element} class="sheet" onSubmit={(event) => event.preventDefault()}>
        {form && (
          <Blanks form={form} lists={closing.reply?.form.lists ?? {}} entry={entry} lacks={mistakes} set={change} />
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
