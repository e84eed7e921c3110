import { useMemo, useState } from 'preact/hooks';
import { bundled } from '../bundled';
import type { Files, Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import type { Pickings } from '../keeping/disk';
import type { ClubWork, Keeper, Pair, Saved } from '../keeping/drafts';
import { logsAmong } from '../keeping/opening';
import { Job } from '../parts/frame';
import { DropZone, FileChips, Menu, TextInput } from '../parts/inputs';
import { attempt } from '../parts/notices';
import { Answered } from '../parts/report';
import { Share } from '../parts/share';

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

const NOTHING_YET: { work: ClubWork; saved: Saved } = {
  work: { logs: [], choices: { by: '', from: '', until: '', games: false }, same: [], settings: [] },
  saved: { files: [] },
};

export function Club({ keeper, kept = NOTHING_YET }: { keeper: Keeper; kept?: typeof NOTHING_YET }) {
  const [{ work, saved }, setAll] = useState(kept);
  const { logs, choices, same, settings } = work;
  const change = (part: Partial<ClubWork>, games = saved): void => {
    const changed = { ...work, ...part };
    setAll({ work: changed, saved: games });
    const unsaved = [...changed.same, ...changed.settings].flat().some(Boolean);
    keeper.keep({ title: "A club's table", unsaved, work: { ...changed, kind: 'club' }, saved: games });
  };
  const setChoices = (changed: ClubWork['choices']): void => change({ choices: changed });
  const files = useMemo((): Files => new Map(saved.files.map(({ name, bytes }) => [name, bytes])), [saved]);
  const question: Question = {
    question: 'standings',
    logs,
    ...choices,
    same: same.filter(isWhole),
    whatIfs: settings.filter(isWhole),
  };
  const replied = useReply('report', logs.length > 0 ? question : undefined, files, 200);

  const take = async ({ files: picked }: Pickings): Promise<void> => {
    const found = await logsAmong(picked);
    // Two players may each send a game.turns, and the second must not take the first's place.
    const folder = [...found.files.keys()].some((name) => files.has(name)) ? `more-${files.size}/` : '';
    const more = [...found.files].map(([name, bytes]) => ({ name: folder + name, bytes, text: '' }));
    change({ logs: [...logs, ...found.logs.map(({ name }) => folder + name)] }, { files: [...saved.files, ...more] });
  };
  const samples = bundled.samples.filter(({ title }) => title);
  const trySamples = (): void =>
    attempt(() => take({ files: samples.map(({ name, text }) => ({ name, file: new File([text], name) })) }));

  const result =
    logs.length > 0 ? (
      <>
        <div class="toolbar">
          <Share
            question={question}
            files={files}
            title="club table"
            isBehind={!replied.current}
            disabled={!replied.reply?.html}
          />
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
    <Job
      title="Make a club's table"
      lead="Give the logs of the season's games."
      help="standings"
      keeper={keeper}
      result={result}
    >
      <DropZone label="Drop logs, or a folder of them, here" take={take} withFolder>
        <FileChips names={logs} remove={(name) => change({ logs: logs.filter((log) => log !== name) })} />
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
        <Pairs labels={['This name', 'counts as']} pairs={same} set={(pairs) => change({ same: pairs })} />
      </details>
      <details>
        <summary>The club's own rules</summary>
        <p class="soft">The manual's Settings page lists them.</p>
        <Pairs labels={['Setting', 'Value']} pairs={settings} set={(pairs) => change({ settings: pairs })} />
      </details>
    </Job>
  );
}
