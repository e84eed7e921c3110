import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Atlas, Files, Outline, Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { download, fileNameFor, pick } from '../keeping/disk';
import { setMaps } from '../keeping/dropped';
import type { Game } from '../keeping/game';
import { choose } from '../parts/dialog';
import { Menu } from '../parts/inputs';
import { Messages, sentence } from '../parts/messages';
import { attempt, attemptOnce } from '../parts/notices';
import { savePng } from '../parts/pictures';
import { Answered, type Links } from '../parts/report';
import { Tabs } from '../parts/tabs';
import type { Adding } from '../workbench/adding';
import { Outcomes } from '../workbench/outcomes';
import { Field } from './field';
import { TURN_MILLISECONDS } from './playing';
import { replayFile } from './replay-file';
import { TOOLS, type Tool, Tools } from './tools';

interface Props {
  game: Game;
  editor: LogEditor;
  adding: Adding;
  links: Links;
  outline: Outline;
  question: Question;
  files: Files;
  /** The slider, and the menu of readers. */
  children: ComponentChildren;
}

/** The turns are drawn so many at a time. */
const CHUNK = 64;
const MOST_IN_REPLAY = 1000;
const DOWNLOADS = ['This turn, as a picture (PNG)', 'This turn, as a drawing (SVG)', 'The replay, as a web page'];

async function save(question: Question, files: Files, outline: Outline): Promise<void> {
  const tells =
    !outline.is_over && question.audience?.kind !== 'side' ? ' The game still runs, and each shows both armies.' : '';
  const chosen = DOWNLOADS.indexOf((await choose('Download', `In which form?${tells}`, DOWNLOADS)) ?? '');
  const name = `${question.log?.replace(/\.turns$/, '')} ${question.audience?.name ?? ''}`;
  if (chosen === 2) {
    if (outline.turn > MOST_IN_REPLAY) throw new Error('A replay can have 1,000 turns at most.');
    const atlas = await ask('atlas', { ...question, turn: undefined, first: 0, last: outline.turn }, files);
    download(`${fileNameFor(`${name} replay`)}.html`, replayFile(atlas));
  }
  if (chosen !== 0 && chosen !== 1) return;
  const { text } = await ask('render', { ...question, format: 'text' }, files);
  const title = `${name} turn ${question.turn ?? outline.turn}`;
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('svg');
  if (chosen === 1) download(`${fileNameFor(title)}.svg`, text);
  else if (svg) await savePng(svg, title);
}

function Play({ game, turn, last }: { game: Game; turn: number; last: number }) {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (turn >= last) setPlaying(false);
    if (!isPlaying || turn >= last) return;
    const timer = window.setTimeout(
      () => game.set({ turn: turn + 1 < last ? turn + 1 : undefined }),
      TURN_MILLISECONDS,
    );
    return () => window.clearTimeout(timer);
  }, [game, isPlaying, turn, last]);
  const toggle = (): void => {
    if (turn >= last) game.set({ turn: 0 });
    setPlaying(!isPlaying);
  };
  return (
    <button type="button" class="play" hidden={last === 0} onClick={toggle}>
      {isPlaying ? 'Pause' : 'Play'}
    </button>
  );
}

/** The tools that the log can take as it stands, and what the one in hand needs. */
function Toolbox({ tools, atlas, adding, game }: Pick<Props, 'adding' | 'game'> & { tools: Tools; atlas: Atlas }) {
  const { tool, hexes, pieces } = tools.hand.value;
  const isOffered = (key: string): boolean => key === 'look' || key === 'main' || adding.offeredAs(key)?.needs === '';
  const unplaced = atlas.pieces.filter(({ is_unplaced }) => is_unplaced);
  return (
    <div class="toolbar tools">
      <Tabs<Tool>
        label="What a click does"
        kind="pills"
        tabs={(Object.entries(TOOLS) as [Tool, string][]).filter(([key]) => isOffered(key))}
        chosen={tool}
        choose={(chosen) => {
          if (chosen !== 'look') game.set({ turn: undefined });
          tools.take(chosen);
        }}
      />
      {tool === 'move' && unplaced.length > 0 && (
        <Menu
          label="Not on the map yet"
          value={pieces[0]?.is_unplaced ? pieces[0].name : ''}
          set={(chosen) =>
            tools.take(
              tool,
              unplaced.filter(({ name }) => name === chosen),
            )
          }
          options={[['', ''], ...unplaced.map(({ name, label }): [string, string] => [name, label])]}
        />
      )}
      {tool === 'loc' &&
        adding.offered?.lists.armies?.map((army) => (
          <button key={army.value} type="button" disabled={hexes.length === 0} onClick={() => tools.markLine(army)}>
            It is the line of {army.label}
          </button>
        ))}
    </div>
  );
}

export function MapTab({ game, editor, adding, links, outline, question, files, children }: Props) {
  const tools = useMemo(() => new Tools(game, editor, adding), [game, editor, adding]);
  const turn = question.turn ?? outline.turn;
  const first = turn - (turn % CHUNK);
  const reader = JSON.stringify(question.audience);
  const rest = editor.view.hasFocus ? 400 : 0;
  const { reply, trouble, current } = useReply(
    'atlas',
    { ...question, turn: undefined, first, last: first + CHUNK - 1 },
    files,
    rest,
    reader,
  );
  const atlas = reply && reply.frames.length > 0 ? reply : undefined;

  const mayEnter = !outline.is_over && question.audience?.kind !== 'side';
  const { tool, pieces } = tools.hand.value;
  // An entry belongs to the open turn.
  useLayoutEffect(() => {
    if (tool !== 'look' && (!mayEnter || turn < outline.turn)) tools.take('look');
  });
  useLayoutEffect(() => tools.take('look'), [tools, reader]);
  const subject = tool === 'look' ? pieces[0]?.words : undefined;
  const asked: Question = { ...question, question: 'explain', turn: undefined, name: subject };
  const history = useReply('report', subject ? asked : undefined, files, 0, `${subject} ${reader}`);

  const { isMapLarge } = game.work;
  const chooseMap = (): void =>
    attempt(async () => {
      const { files: picked } = await pick('files');
      if (picked.length > 0) await setMaps(game, picked);
    });
  return (
    <>
      <div class="toolbar">
        <Play game={game} turn={turn} last={outline.turn} />
        {children}
        <button
          type="button"
          disabled={!atlas}
          onClick={() => attemptOnce('map', () => save(question, files, outline))}
        >
          Download
        </button>
        <button type="button" class="fold" onClick={() => game.set({ isMapLarge: !isMapLarge })}>
          {isMapLarge ? 'Shrink' : 'Enlarge'}
        </button>
      </div>
      <div class="map" aria-busy={!current}>
        {atlas && mayEnter && <Toolbox tools={tools} atlas={atlas} adding={adding} game={game} />}
        {trouble && <p class="doubt">{trouble}</p>}
        {reply && !atlas && <Messages messages={reply.messages} />}
        {atlas && <Field atlas={atlas} frame={atlas.frames[turn - (atlas.frames[0]?.turn ?? 0)]} tools={tools} />}
        {mayEnter && (
          <Outcomes
            game={game}
            adding={adding}
            forms={adding.offered?.forms ?? []}
            links={links}
            isForOneSide={false}
          />
        )}
        <div class="under unprinted">
          {atlas && (
            <details class="legend">
              <summary>Legend</summary>
              <div dangerouslySetInnerHTML={{ __html: atlas.legend }} />
            </details>
          )}
          <span class="soft">{reply?.notes.map(sentence).join(' ')}</span>
          <button type="button" class="quiet" onClick={chooseMap}>
            Choose the game's map
          </button>
        </div>
        {subject && (
          <aside class="history" aria-label="History">
            <button type="button" class="quiet" onClick={() => tools.take()}>
              Close
            </button>
            <Answered replied={history} links={links} />
          </aside>
        )}
      </div>
    </>
  );
}
