import { useEffect, useState } from 'preact/hooks';
import { bundled, type Sample, samplesIn } from '../bundled';
import { useReply } from '../engine/use-reply';
import { hasEnding, type Pickings, pick, SHEET_ENDINGS } from '../keeping/disk';
import { type Draft, discardDraft, unsavedDrafts } from '../keeping/drafts';
import { addDropped, addGameFiles } from '../keeping/dropped';
import { SAVE_ENDINGS } from '../keeping/game-files';
import { openGame, Refusal } from '../keeping/opening';
import { addClubFiles, clubSheetsAmong } from '../keeping/season';
import { freshWork, navigation, placeOfDraft } from '../navigation';
import { Bar, storageTrouble } from '../parts/frame';
import { useDrop } from '../parts/inputs';
import { attempt, attemptOnce } from '../parts/notices';
import { takeScenario } from './scenario';

/** Goes to the job that the files are for. */
async function take(pickings: Pickings): Promise<void> {
  const { files } = pickings;
  const has = (...endings: string[]): boolean => files.some(({ name }) => hasEnding(name, ...endings));
  if (files.length === 0) return;
  if (!has('.turns') && has(...SAVE_ENDINGS)) {
    const model = freshWork('saves');
    navigation.go(model);
    return addGameFiles(model, files);
  }
  if (!has('.turns') && has('.scn', '.oob')) {
    const model = freshWork('scenario');
    navigation.go(model);
    return takeScenario(model, files);
  }
  if (!has('.turns') && has(...SHEET_ENDINGS) && (await clubSheetsAmong(files)).length > 0) {
    const model = freshWork('club');
    navigation.go(model);
    return addClubFiles(model, files);
  }
  if (!has('.turns') && has(...SHEET_ENDINGS)) {
    const model = freshWork('sheets');
    navigation.go(model);
    return addDropped(model, files);
  }
  try {
    const game = await openGame(pickings);
    if (game) navigation.go(game);
  } catch (error) {
    const isGameFile = error instanceof Refusal && error.messages[0]?.action?.kind === 'scenario';
    throw isGameFile
      ? new Error(`${error.message} “Start from a scenario” reads a .scn file, and “Read saved games” a save.`)
      : error;
  }
}

const trySample = ({ name, text }: Sample): void =>
  attemptOnce('sample', () => take({ files: [{ name, file: new File([text], name) }] }));

const trySaves = (): void =>
  attemptOnce('sample', () =>
    take({ files: samplesIn('valdesueno').map(([name, text]) => ({ name, file: new File([text], name) })) }),
  );

function Drafts() {
  const [drafts, setDrafts] = useState<Draft[] | 'off'>([]);
  const list = (): void => void unsavedDrafts().then(setDrafts, () => setDrafts('off'));
  useEffect(list, []);
  if (drafts === 'off') return <p class="doubt">{storageTrouble('off')}</p>;
  if (drafts.length === 0) return null;
  const resume = (draft: Draft): void => attempt(async () => navigation.go((await placeOfDraft(draft.id)) ?? 'home'));
  const discard = (draft: Draft): void => {
    const what = draft.isDownloaded ? "this browser's copy of" : 'the unsaved work on';
    if (confirm(`Throw away ${what} ${draft.title}?`)) attempt(() => discardDraft(draft.id).then(list));
  };
  return (
    <section class="drafts" aria-label="Drafts">
      <h2>Carry on with a draft</h2>
      <ul>
        {drafts.map((draft) => (
          <li key={draft.id}>
            <button type="button" class="link" onClick={() => resume(draft)}>
              {draft.title}
            </button>
            <span class="soft">
              {[draft.gist, new Date(draft.updated).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' })]
                .filter(Boolean)
                .join(' · ')}
              {draft.isDownloaded && ' · downloaded; discard it once you have the file'}
            </span>
            <button type="button" class="quiet" aria-label={`Discard ${draft.title}`} onClick={() => discard(draft)}>
              Discard
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Card({ title, about, act }: { title: string; about: string; act(): void }) {
  return (
    <button type="button" class="card" onClick={act}>
      <b>{title}</b>
      <span>{about}</span>
    </button>
  );
}

export function Home() {
  const engine = useReply('clubs', {});
  useEffect(() => {
    document.title = 'adjutant';
  }, []);
  const open = (what: 'files' | 'folder') => (): void => attempt(async () => take(await pick(what, true)));
  return (
    <>
      <Bar help="first-game" />
      <main class="home" aria-busy={!engine.current} {...useDrop(take)}>
        <h1>Keep the score, settle the argument</h1>
        <p class="lead">
          adjutant scores play-by-email wargames by your club's rules, and traces every point to a line and a rule. It
          all happens in this page: nothing you open or type leaves your computer.
        </p>
        {engine.trouble && <p class="doubt">{engine.trouble}</p>}
        <Drafts />
        <h2>Start</h2>
        <div class="cards">
          <Card
            title="Close a finished game"
            about="Fill in the final figures, and get a result to post."
            act={() => navigation.go(freshWork('close'))}
          />
          <Card
            title="Read saved games"
            about="Every turn comes in from the game's saves, with nothing to type."
            act={() => navigation.go(freshWork('saves'))}
          />
          <Card
            title="Start from a scenario"
            about="Bring in both armies from the game's .scn and .oob files."
            act={() => navigation.go(freshWork('scenario'))}
          />
          <Card
            title="Start a campaign"
            about="Bring in players, cities and units from your workbook."
            act={() => navigation.go(freshWork('sheets'))}
          />
        </div>
        <h2>Go on with a game</h2>
        <div class="cards">
          <Card title="Open a log" about="A .turns file. You can also drop one anywhere here." act={open('files')} />
          <Card
            title="Open a folder"
            about="For a log that includes other files, such as one a turn."
            act={open('folder')}
          />
          <Card
            title="Compare two logs"
            about="See where your record and your opponent's part."
            act={() => navigation.go(freshWork('compare'))}
          />
          <Card
            title="Make a club's table"
            about="A season's table, records and ranks, from a sheet or from logs."
            act={() => navigation.go(freshWork('club'))}
          />
        </div>
        <h2>Try a sample</h2>
        <div class="cards samples">
          <Card title="Valdesueño" about="An invented battle, from its twelve saves" act={trySaves} />
          {bundled.samples
            .filter(({ title }) => title)
            .map((sample) => (
              <Card key={sample.name} title={sample.title} about={sample.about} act={() => trySample(sample)} />
            ))}
        </div>
      </main>
    </>
  );
}
