import { useState } from 'preact/hooks';
import { bundled } from '../bundled';
import type { Files, Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import type { Pickings } from '../keeping/disk';
import { logsAmong } from '../keeping/opening';
import { Job } from '../parts/frame';
import { DropZone, FileChips, Menu, TextInput } from '../parts/inputs';
import { Answered } from '../parts/report';
import { Share } from '../parts/share';

type Pair = [string, string];

const isWhole = (pair: Pair): boolean => pair.every((part) => part.trim());

/** Rows of two blanks, with always an empty one at the end. */
function Pairs({ labels, pairs, set }: { labels: Pair; pairs: Pair[]; set(pairs: Pair[]): void }) {
  const rows: Pair[] = pairs.every(isWhole) ? [...pairs, ['', '']] : pairs;
  return (
    <>
      {rows.map(([one, other], i) => (
        <div key={`${labels[0]} ${i.toString()}`} class="row">
          <TextInput wide label={labels[0]} value={one} set={(text) => set(rows.with(i, [text, other]))} />
          <TextInput wide label={labels[1]} value={other} set={(text) => set(rows.with(i, [one, text]))} />
        </div>
      ))}
    </>
  );
}

export function Club() {
  const [{ files, logs }, setGames] = useState<{ files: Files; logs: string[] }>({ files: new Map(), logs: [] });
  const [choices, setChoices] = useState({ by: '', from: '', until: '', games: false });
  const [same, setSame] = useState<Pair[]>([]);
  const [settings, setSettings] = useState<Pair[]>([]);
  const question: Question = {
    question: 'standings',
    logs,
    ...choices,
    same: same.filter(isWhole),
    whatIfs: settings.filter(isWhole),
  };
  const replied = useReply('report', logs.length > 0 ? question : undefined, files, 200);

  const take = async (pickings: Pickings): Promise<void> => {
    const found = await logsAmong(pickings.files);
    // Two players may each send a game.turns, and the second must not take the first's place.
    const folder = [...found.files.keys()].some((name) => files.has(name)) ? `more-${files.size}/` : '';
    setGames({
      files: new Map([...files, ...[...found.files].map(([name, bytes]) => [folder + name, bytes] as const)]),
      logs: [...logs, ...found.logs.map(({ name }) => folder + name)],
    });
  };
  const trySamples = (): void => {
    const samples = new Map(bundled.samples.filter(({ title }) => title).map(({ name, text }) => [name, text]));
    setGames({ files: samples, logs: [...samples.keys()] });
  };

  const result =
    logs.length > 0 ? (
      <>
        <div class="toolbar">
          <Share question={question} files={files} title="club table" disabled={!replied.reply?.html} />
        </div>
        <Answered replied={replied} />
      </>
    ) : (
      <div class="waiting">
        <h2>The table will appear here</h2>
        <p>Each club gets a table of its own. A game counts once its log has ended.</p>
        <button type="button" onClick={trySamples}>
          Try the samples
        </button>
      </div>
    );
  return (
    <Job title="Make a club's table" lead="Give the logs of the season's games." help="standings" result={result}>
      <DropZone label="Drop logs, or a folder of them, here" take={take} withFolder>
        <FileChips names={logs} remove={(name) => setGames({ files, logs: logs.filter((log) => log !== name) })} />
      </DropZone>
      <div class="row">
        <Menu
          label="Rank by"
          value={choices.by}
          set={(by) => setChoices({ ...choices, by })}
          options={[
            ['', "Each club's own order"],
            ['wins', 'Wins'],
            ['rate', 'Share of games won'],
            ['points', 'Points'],
            ['games', 'Games played'],
          ]}
        />
        <TextInput label="From" hint="2026-01" value={choices.from} set={(from) => setChoices({ ...choices, from })} />
        <TextInput
          label="Until"
          hint="2026-12-31"
          value={choices.until}
          set={(until) => setChoices({ ...choices, until })}
        />
        <label class="blank tick">
          <input
            type="checkbox"
            checked={choices.games}
            onChange={({ currentTarget }) => setChoices({ ...choices, games: currentTarget.checked })}
          />
          List the games
        </label>
      </div>
      <details>
        <summary>One player under two names</summary>
        <Pairs labels={['This name', 'counts as']} pairs={same} set={setSame} />
      </details>
      <details>
        <summary>The club's own rules</summary>
        <p class="soft">The manual's Settings page lists them.</p>
        <Pairs labels={['Setting', 'Value']} pairs={settings} set={setSettings} />
      </details>
    </Job>
  );
}
