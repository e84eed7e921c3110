import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LogEditor } from '../editor/log-editor';
import type { Files } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import type { Game } from '../keeping/game';
import { save } from '../keeping/saving';
import { useWatch } from '../keeping/watched';
import { Bar, Keeping } from '../parts/frame';
import { attempt, tell } from '../parts/notices';
import type { Links } from '../parts/report';
import { Tabs } from '../parts/tabs';
import { Record } from './record';
import { Reports, type View } from './reports';
import { Status } from './status';
import { TextPane } from './text';

/** On a phone, only one shows. */
type Pane = 'record' | 'text' | 'reports';

export function Workbench({ game }: { game: Game }) {
  const editor = useMemo(() => new LogEditor(game), [game]);
  useWatch(game);
  useWatch(editor);
  const [pane, setPane] = useState<Pane>('reports');
  const [view, setView] = useState<View>();
  const [hasForms, setForms] = useState(true);
  const [subject, setSubject] = useState('');
  const { log, files } = game;

  // Fixes take many replays, so they are sought only once the typing has paused.
  const quick = useReply('check', { log, withFixes: false }, files);
  const isBroken = quick.current && (quick.reply?.errors ?? 0) > 0;
  const full = useReply('check', isBroken ? { log, withFixes: true } : undefined, files, 250);
  const check = isBroken && full.current && full.reply ? full : quick;
  const sound = useRef<{ files: Files; verdict: string[] } | undefined>(undefined);
  if (quick.current && quick.reply?.errors === 0 && sound.current?.files !== files)
    sound.current = { files, verdict: quick.reply.verdict };
  useLayoutEffect(() => {
    if (check.current && check.reply) editor.mark(check.reply.messages, files);
  }, [editor, check.current, check.reply, files]);

  const isUnsaved = game.unsavedFiles.length > 0;
  const saveNow = (): void => attempt(async () => tell(await save(game)));
  useEffect(() => {
    document.title = `${isUnsaved ? '• ' : ''}${log} – adjutant`;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 's' || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      saveNow();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const links: Links = {
    log,
    files: [...files.keys()],
    goTo(file, line) {
      setPane('text');
      queueMicrotask(() => editor.goTo(file, line));
    },
    explain(name) {
      setSubject(name);
      setView('explain');
      setPane('reports');
    },
  };
  const errors = quick.reply?.errors ?? 0;
  return (
    <div class="workbench" data-pane={pane} data-forms={hasForms}>
      <Bar help="page">
        <span class="file">
          <b>{log}</b> <span class="soft">{isUnsaved ? 'not saved' : ''}</span>
        </span>
        <button type="button" class={isUnsaved ? 'primary' : ''} onClick={saveNow}>
          Save
        </button>
      </Bar>
      <Keeping keeper={game.keeper} />
      <Status check={check} soundVerdict={sound.current?.verdict} links={links} />
      <nav class="panes" aria-label="Panes">
        <Tabs<Pane>
          label="Panes"
          chosen={pane}
          choose={setPane}
          tabs={[
            ['record', 'Record'],
            ['text', 'Log'],
            ['reports', 'Reports'],
          ]}
        />
      </nav>
      <main>
        <div class="left">
          <Record
            game={game}
            editor={editor}
            links={links}
            reveal={() => {
              setForms(true);
              setPane('record');
            }}
          />
          <TextPane game={game} editor={editor} check={check} links={links}>
            <button type="button" class="quiet fold" onClick={() => setForms(!hasForms)}>
              {hasForms ? 'Hide forms' : 'Show forms'}
            </button>
          </TextPane>
        </div>
        <Reports
          game={game}
          editor={editor}
          files={sound.current?.files}
          isStale={errors > 0 || !!quick.trouble}
          links={links}
          view={view}
          setView={setView}
          subject={subject}
        />
      </main>
    </div>
  );
}
