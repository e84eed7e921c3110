import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { LogEditor } from '../editor/log-editor';
import { useReply } from '../engine/use-reply';
import { hasEnding, type Pickings } from '../keeping/disk';
import { addGameFiles, setMaps } from '../keeping/dropped';
import type { Game } from '../keeping/game';
import { SAVE_ENDINGS } from '../keeping/game-files';
import { save } from '../keeping/saving';
import { type Pane, SHEET } from '../keeping/work';
import { Bar, Keeping } from '../parts/frame';
import { useDrop } from '../parts/inputs';
import { attemptOnce, tell } from '../parts/notices';
import { BrokenSeal, type Links } from '../parts/report';
import { WhichSide } from '../parts/saves';
import { Tabs } from '../parts/tabs';
import { Adding } from './adding';
import { Record } from './record';
import { Reports } from './reports';
import { Status } from './status';
import { TextPane } from './text';

const linksOf = (game: Game, editor: LogEditor): Links => ({
  log: game.log,
  get files() {
    return [...game.files.keys()];
  },
  goTo(file, line) {
    game.set({ pane: 'text' });
    queueMicrotask(() => editor.goTo(file, line));
  },
  explain: (subject) => game.set({ subject, sought: undefined, view: 'explain', pane: 'reports' }),
});

function Fog({ game, side }: { game: Game; side: string }) {
  const lift = (): void => {
    if (confirm("This shows the enemy's units and where they stand. Show them?")) game.set({ plays: '' });
  };
  return (
    <section class="text fog" aria-label="The log">
      <h2>The log is hidden while the game runs</h2>
      <p>You play {side}, and it has both armies. So has the file that Save writes, so do not send that to a player.</p>
      <button type="button" onClick={lift}>
        Show both armies
      </button>
    </section>
  );
}

export function Workbench({ game }: { game: Game }) {
  const editor = useMemo(() => new LogEditor(game), [game]);
  const links = useMemo(() => linksOf(game, editor), [game, editor]);
  const adding = useMemo(() => new Adding(game, editor), [game, editor]);
  useLayoutEffect(() => () => adding.close(), [adding]);
  const { log, files } = game;
  const { pane, hasForms, sound, seal, plays, view, isMapLarge } = game.work;
  const outlined = useReply('outline', game.soundFiles && { log }, game.soundFiles, editor.view.hasFocus ? 200 : 0);
  const outline = outlined.reply;
  // The side to which everything is limited.
  const only = (!outline?.is_over && plays) || undefined;
  useLayoutEffect(() => () => editor.view.destroy(), [editor]);
  const drop = useDrop(async ({ files: picked }: Pickings) => {
    const has = (...endings: string[]): boolean => picked.some(({ name }) => hasEnding(name, ...endings));
    if (!has(...SAVE_ENDINGS)) return has('.map') && setMaps(game, picked);
    adding.open(SHEET);
    await addGameFiles(game, picked);
  });

  // Fixes take many replays, so they are sought only once the typing has paused.
  const quick = useReply('check', { log, withFixes: false }, files);
  const isBroken = quick.current && (quick.reply?.errors ?? 0) > 0;
  const full = useReply('check', isBroken ? { log, withFixes: true } : undefined, files, 250);
  const check = isBroken && full.current && full.reply ? full : quick;
  useLayoutEffect(() => {
    if (quick.current && quick.reply?.errors === 0) game.markSound(quick.reply);
  }, [game, quick.current, quick.reply]);
  useLayoutEffect(() => {
    if (check.current && check.reply) editor.mark(check.reply.messages, files);
  }, [editor, check.current, check.reply, files]);

  const isUnsaved = game.editedFiles.length > 0;
  const saveNow = (): void => attemptOnce('save', async () => tell(await save(game)));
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

  const news = adding.latest.value;
  const told = (hasForms && pane !== 'text' && news.files === files && news.added?.addition.messages) || [];
  const errors = quick.reply?.errors ?? 0;
  if (plays === null)
    return (
      <>
        <Bar help="saves" />
        <main class="home" aria-busy={!quick.current || !outlined.current}>
          <WhichSide sides={outline?.lists.sides.map(({ value }) => value) ?? []} choose={game.setter('plays')} />
        </main>
      </>
    );
  return (
    <div class="workbench" data-pane={pane} data-forms={hasForms} data-large={view === 'map' && isMapLarge} {...drop}>
      <Bar help="page">
        <span class="file">
          <b>{log}</b> <span class="soft">{isUnsaved ? 'not saved' : game.isDownloaded && 'downloaded'}</span>
        </span>
        <button type="button" class={isUnsaved ? 'primary' : ''} onClick={saveNow}>
          Save
        </button>
      </Bar>
      <Keeping model={game} />
      {seal?.is_broken && (
        <BrokenSeal>
          Something that was sealed has been changed, so these figures are not those that the posted code vouches for.
        </BrokenSeal>
      )}
      <Status check={check} soundVerdict={sound?.verdict} links={links} />
      <nav class="panes" aria-label="Panes">
        <Tabs<Pane>
          label="Panes"
          chosen={pane}
          choose={game.setter('pane')}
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
            adding={adding}
            links={links}
            isCampaign={!!outline?.has_umpire}
            only={only}
          />
          {only ? (
            <Fog game={game} side={only} />
          ) : (
            <TextPane game={game} editor={editor} check={check} told={told} links={links}>
              <button type="button" class="quiet fold" onClick={() => game.set({ hasForms: !hasForms })}>
                {hasForms ? 'Hide forms' : 'Show forms'}
              </button>
            </TextPane>
          )}
        </div>
        <Reports
          game={game}
          editor={editor}
          adding={adding}
          outlined={outlined}
          only={only}
          isStale={errors > 0 || !!quick.trouble}
          links={links}
        />
      </main>
    </div>
  );
}
