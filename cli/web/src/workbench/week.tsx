import { strToU8, zipSync } from 'fflate';
import { useState } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Answer, Files, Format, Outline } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { download, fileNameFor } from '../keeping/disk';
import type { Game } from '../keeping/game';
import { askFor } from '../parts/dialog';
import { Menu, TextInput } from '../parts/inputs';
import { Messages, placeOf, SecretChoices } from '../parts/messages';
import { attempt, attemptOnce } from '../parts/notices';
import { type Links, Report } from '../parts/report';
import { copy, FORMATS } from '../parts/share';

interface Props {
  game: Game;
  editor: LogEditor;
  outline: Outline;
  links: Links;
}

function Outcome({ answer, editor, links }: Pick<Props, 'editor' | 'links'> & { answer: Answer | undefined }) {
  const secrets = answer?.disputed ? answer.messages.filter(({ action }) => action?.kind === 'release') : [];
  return (
    <div class={answer?.disputed ? 'step-outcome disputed' : 'step-outcome'} role="status">
      {answer && <Messages messages={answer.messages.filter(({ severity }) => severity !== 'warning')} />}
      {answer && <Report html={answer.html} links={links} />}
      {secrets.map((message) => (
        <p key={placeOf(message)}>
          {placeOf(message)}:
          <SecretChoices
            action={message.action}
            settle={(comment) => editor.endLine(message.file, message.line, comment)}
          />
        </p>
      ))}
    </div>
  );
}

/** What a step said, for as long as the log is as that step left it. */
function useOutcome<T>(game: Game): [T | undefined, (answer: T) => void] {
  const [said, setSaid] = useState<{ answer: T; files: Files }>();
  return [said?.files === game.files ? said.answer : undefined, (answer) => setSaid({ answer, files: game.files })];
}

function Seal({ game, editor, outline, links }: Props) {
  const [answer, setAnswer] = useOutcome<Answer & { correction: string }>(game);
  const seal = async (correction = '', releasesReason = false): Promise<void> => {
    const { log, files } = game;
    const random = [...crypto.getRandomValues(new Uint8Array(16))];
    const sealed = await ask('seal', { log, random, correction, releasesReason }, game.filesToAppendTo(log));
    if (files !== game.files) return seal(correction, releasesReason);
    if (sealed.added) {
      editor.append(log, sealed.added);
      game.set({ seal: sealed.seal, correction: '' });
    }
    setAnswer({ ...sealed, correction });
  };
  const correct = async (): Promise<void> => {
    const why = await askFor({
      title: 'A correction',
      label: 'What was changed, and why? Everyone will be told.',
      initial: game.work.correction,
      jot: game.setter('correction'),
    });
    if (why) await seal(why);
    else game.set({ correction: '' });
  };
  const code = game.work.seal?.is_broken ? '' : game.work.seal?.code;
  return (
    <>
      <h2>Seal the books</h2>
      <p class="soft">
        A seal gives a short code to post. With it, anyone who is later shown the log can tell that no turn so far was
        changed. Save the log afterwards.
      </p>
      <div class="actions">
        <button type="button" class="primary" onClick={() => attemptOnce('seal', seal)}>
          Seal to turn {outline.turn}
        </button>
        <button type="button" onClick={() => attemptOnce('seal', correct)}>
          Seal a correction
        </button>
        {code && (
          <button type="button" onClick={() => attempt(() => copy(code, 'The code'))}>
            Copy the code
          </button>
        )}
      </div>
      <Outcome answer={answer} editor={editor} links={links} />
      {answer?.messages.some(({ action }) => action?.kind === 'release-reason') && (
        <button type="button" onClick={() => attemptOnce('seal', () => seal(answer.correction, true))}>
          Seal it, and give the reason out
        </button>
      )}
    </>
  );
}

function Publish({ game, editor, outline, links }: Props) {
  const { format } = game.work;
  const earlier = Array.from({ length: Math.min(Math.max(outline.turn - 1, 0), 200) }, (_, i) => outline.turn - 2 - i);
  const since = earlier.map(String).includes(game.work.since) ? game.work.since : '';
  const [answer, setAnswer] = useOutcome<Answer>(game);
  const publish = async (): Promise<void> => {
    const week = await ask('publish', { log: game.log, format, since: since ? Number(since) : undefined }, game.files);
    setAnswer(week);
    if (week.documents.length === 0) return;
    const zip = zipSync(Object.fromEntries(week.documents.map(({ name, text }) => [name, strToU8(text)])));
    download(
      `${fileNameFor(game.log.replace(/\.turns$/, ''))}-turn-${outline.turn}.zip`,
      zip as Uint8Array<ArrayBuffer>,
    );
  };
  return (
    <>
      <h2>Publish the week</h2>
      <p class="soft">
        One zip with the public page, a briefing for each side, a statement for each player, and a sheet for mail merge.
        Send each only to its own readers.
      </p>
      <div class="row">
        <Menu
          label="Covering"
          value={since}
          set={game.setter('since')}
          options={[
            ['', `Turn ${outline.turn}`],
            ...earlier.map((turn): [string, string] => [String(turn), `Turns ${turn + 1} to ${outline.turn}`]),
          ]}
        />
        <Menu
          label="As"
          value={format}
          set={(chosen) => game.set({ format: chosen as Format })}
          options={FORMATS.map(([each, title]) => [each, title])}
        />
        <button type="button" class="primary" onClick={() => attemptOnce('publish', publish)}>
          Download the zip
        </button>
      </div>
      <Outcome answer={answer} editor={editor} links={links} />
    </>
  );
}

function Verify({ game, editor, links }: Props) {
  const { code } = game.work;
  const { reply, trouble, current } = useReply(
    'report',
    code.trim() ? { question: 'verify', log: game.log, code } : undefined,
    game.files,
    300,
  );
  return (
    <>
      <h2>Check a posted code</h2>
      <div class="row">
        <TextInput wide label="The code" value={code} set={game.setter('code')} />
      </div>
      {trouble && <p class="doubt">{trouble}</p>}
      <Outcome answer={current ? reply : undefined} editor={editor} links={links} />
    </>
  );
}

export function Week(props: Props) {
  return (
    <div class="week">
      <Seal {...props} />
      <Publish {...props} />
      <Verify {...props} />
    </div>
  );
}
