import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import type { Audience, Files, Outline, Question, Task } from '../engine/protocol';
import { type Replied, useReply } from '../engine/use-reply';
import { Picker } from '../forms/picker';
import { named } from '../forms/search';
import type { Game } from '../keeping/game';
import type { View } from '../keeping/work';
import { MapTab } from '../map/map-tab';
import { Menu } from '../parts/inputs';
import { attempt, attemptOnce } from '../parts/notices';
import { Answered, type Links } from '../parts/report';
import { Share } from '../parts/share';
import { Tabs } from '../parts/tabs';
import type { Adding } from './adding';
import { actOn, Tasks, takeUp } from './desk';
import { Guesses } from './guesses';
import { Questions } from './questions';
import { adopt, Settings } from './settings';
import { Week } from './week';

interface Props {
  game: Game;
  editor: LogEditor;
  adding: Adding;
  outlined: Replied<'outline'>;
  /** The side to which everything is limited. */
  only: string | undefined;
  isStale: boolean;
  links: Links;
}

/** Past this many players a menu is no use, and has only the one who was last explained. */
const MOST_IN_MENU = 1000;

function audiencesFor(view: View, { lists, has_umpire, reports }: Outline, subject: string): [Audience, string][] {
  const players = lists.players.filter(({ words }) => lists.players.length <= MOST_IN_MENU || words === subject);
  return (reports[view]?.audiences ?? []).flatMap((kind): [Audience, string][] => {
    if (kind === 'umpire') return [[{ kind }, has_umpire ? 'The umpire' : 'Both sides']];
    if (kind === 'everyone') return [[{ kind }, 'The public']];
    return (kind === 'side' ? lists.sides : players).map(({ value }) => [{ kind, name: value }, value]);
  });
}

/** Settings shows only what a what-if comes to, Explain waits for a name, and the map is no report. */
function onScreen(asked: Question): Question | undefined {
  if (asked.question === 'rules') return asked.whatIfs?.length ? { ...asked, question: 'brief' } : undefined;
  return asked.question === 'map' || (asked.question === 'explain' && !asked.name) ? undefined : asked;
}

function TurnSlider({ last, turn, set }: { last: number; turn: number | undefined; set(turn?: number): void }) {
  const words = turn === undefined ? `${last}, the latest` : turn === 0 ? 'none yet' : `${turn} of ${last}`;
  return (
    <label class="blank slider">
      <span>Turn {words}</span>
      <input
        type="range"
        aria-label="Turn"
        aria-valuetext={words}
        min={0}
        max={last}
        value={turn ?? last}
        onInput={({ currentTarget: { valueAsNumber } }) => set(valueAsNumber < last ? valueAsNumber : undefined)}
      />
    </label>
  );
}

/** In Status, a click on a name or a vacancy leads to a form. */
function useDeskLinks(links: Links, adding: Adding, tasks: Task[]): Links {
  const latest = useRef(tasks);
  // New links would draw the whole report again.
  useLayoutEffect(() => {
    latest.current = tasks;
  });
  return useMemo(
    () => ({
      ...links,
      explain: (name) => attemptOnce('desk', () => actOn(name, adding, links)),
      fill(vacancy) {
        const task = latest.current.find(({ id }) => id === vacancy);
        if (task) takeUp(task, adding, links);
      },
    }),
    [links, adding],
  );
}

function tabsFor(
  outline: Outline | undefined,
  isForOneSide: boolean,
  questions: number,
  guesses: number,
): [View, string][] {
  const all: [View, string, boolean][] = [
    ['score', 'Score', true],
    ['map', 'Map', !!outline?.reports.map],
    ['aar', 'After action', !!outline?.reports.aar],
    ['audit', 'Audit', !isForOneSide],
    ['status', 'Status', true],
    ['explain', 'Explain', true],
    ['rules', 'Settings', !isForOneSide],
    ['week', outline?.has_umpire ? 'Publish' : 'Seal', !isForOneSide],
    ['questions', `Questions (${questions})`, questions > 0],
    ['guesses', `To confirm (${guesses})`, guesses > 0],
  ];
  return all.filter(([, , isShown]) => isShown).map(([view, title]) => [view, title]);
}

export function Reports({ game, editor, adding, outlined, only, isStale, links }: Props) {
  const { log, soundFiles: files } = game;
  const { view: wanted, turn: rewound, whatIfs, reader, subject, sought } = game.work;
  const rest = editor.view.hasFocus ? 200 : 0;
  const outline = outlined.reply;
  const open = (outline?.questions ?? []).filter(({ side }) => !only || outline?.lists.sides[side]?.value === only);
  const guesses = useReply('guesses', { part: editor.part }, game.files, rest);
  const toConfirm = guesses.reply?.length ?? 0;
  // An imported set-up opens on what it guessed.
  useLayoutEffect(() => {
    if (!guesses.reply || (!outline && !isStale) || game.work.view) return;
    const isSetUp = game.editedFiles.length > 0 && (!outline?.turn || outline.has_umpire);
    game.set({ view: toConfirm > 0 && isSetUp ? 'guesses' : 'score' });
  }, [game, guesses.reply, outline, isStale]);
  const tabs = tabsFor(outline, !!only, open.length, toConfirm);
  const view = tabs.find(([each]) => each === wanted)?.[0] ?? 'score';

  const audiences = outline && !only ? audiencesFor(view, outline, subject) : [];
  const audience: Audience | undefined = only
    ? { kind: 'side', name: only }
    : (audiences.find(([each]) => JSON.stringify(each) === reader) ?? audiences[0])?.[0];
  const turn = outline && view !== 'aar' && rewound !== undefined && rewound < outline.turn ? rewound : undefined;
  const tried = Object.entries(whatIfs)
    .map(([key, value]): [string, string] => [key, value.trim()])
    .filter(([, value]) => value);
  const isDrawn = view === 'map' || view === 'aar';
  const gameFiles = isDrawn ? [...game.work.saved.maps.keys()] : undefined;
  const toRead = (some: Files): Files => (isDrawn ? game.withMaps(some) : some);
  const isQuestion = view !== 'week' && view !== 'guesses' && view !== 'questions';
  const question: Question | undefined = isQuestion
    ? { question: view, log, turn, audience, whatIfs: tried, name: view === 'explain' ? subject : undefined, gameFiles }
    : undefined;
  const shown = question && onScreen(question);
  const replied = useReply('report', files && shown, files && toRead(files), rest, `${view} ${reader} ${only}`);

  const isUmpires = (audience?.kind ?? 'umpire') === 'umpire';
  const deskLinks = useDeskLinks(links, adding, outline?.tasks ?? []);
  const isDesk = !!outline?.has_desk && view === 'status' && isUmpires && turn === undefined;
  const side =
    audience?.kind === 'side' ? outline?.lists.sides.find(({ value }) => value === audience.name)?.side : undefined;
  const subjects = (outline?.lists.subjects ?? []).filter((choice) => side === undefined || choice.side === side);
  const whose = audience?.name ?? (audience?.kind === 'everyone' ? 'public' : '');

  const dials = outline && (
    <>
      {outline.turn > 0 && view !== 'aar' && <TurnSlider last={outline.turn} turn={turn} set={game.setter('turn')} />}
      {audiences.length > 1 && (
        <Menu
          label="For"
          value={JSON.stringify(audience)}
          set={game.setter('reader')}
          options={audiences.map(([each, words]) => [JSON.stringify(each), words])}
        />
      )}
    </>
  );

  return (
    <section class="reports" aria-label="Reports">
      <Tabs<View> label="Report" tabs={tabs} chosen={view} choose={game.setter('view')} />
      {question && files && outline && view === 'map' && (
        <MapTab {...{ game, editor, adding, links, outline, question }} files={toRead(files)}>
          {dials}
        </MapTab>
      )}
      {question && files && outline && view !== 'map' && (
        <div class="toolbar">
          {view === 'explain' && (
            <Picker
              label="Player, unit or army"
              choices={subjects}
              value={sought ?? subjects.find(({ words }) => words === subject)?.value ?? subject}
              set={(typed) => game.set({ sought: typed, subject: named(subjects, typed)?.words ?? subject })}
            />
          )}
          {dials}
          <Share
            question={question}
            posting={isUmpires ? (outline.reports[view]?.posting ?? 'never') : 'as_shown'}
            files={toRead(game.files)}
            title={`${log.replace(/\.turns$/, '')} ${view} ${whose}`}
            isBehind={!replied.current || files !== game.files}
            disabled={isStale || !!replied.reply?.errors}
          />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it */}
      <div key={view} hidden={view === 'map'} class={isStale && isQuestion ? 'paper stale' : 'paper'} tabIndex={0}>
        {view === 'explain' && !subject && <p class="soft">Choose a name above, or click one in any report.</p>}
        {outline?.has_desk && (isDesk || view === 'week') && (
          <Tasks tasks={outline.tasks} take={(task) => takeUp(task, adding, links)} />
        )}
        {shown && view !== 'rules' && <Answered replied={replied} links={isDesk ? deskLinks : links} />}
        {view === 'rules' && outline && (
          <Settings game={game} settings={outline.settings} whatIfs={whatIfs} set={game.setter('whatIfs')} />
        )}
        {view === 'week' && outline && <Week game={game} editor={editor} outline={outline} links={links} />}
        {view === 'questions' && (
          <Questions
            questions={open}
            files={outlined.current && files === game.files ? files : undefined}
            isForOneSide={!!only}
            editor={editor}
          />
        )}
        {view === 'guesses' && <Guesses game={game} guesses={guesses} editor={editor} links={links} />}
      </div>
      {/* Below the report, so that it does not jump about as they come and go. */}
      {isQuestion && tried.length > 0 && (
        <div class="footnote">
          {view === 'rules' && <Answered replied={replied} />}
          <div class="actions unprinted">
            <button type="button" onClick={() => game.set({ whatIfs: {} })}>
              Drop the what-if
            </button>
            {view === 'rules' && (
              <button
                type="button"
                disabled={!replied.current || !!replied.reply?.errors}
                onClick={() => attempt(() => adopt(game, editor, tried))}
              >
                Write it into the log
              </button>
            )}
          </div>
        </div>
      )}
      {isQuestion && isStale && (
        <p class="footnote stale-note">
          {files
            ? 'These are the last sound figures, from before the log had its error.'
            : 'There are no figures yet, because the log has an error.'}
        </p>
      )}
    </section>
  );
}
