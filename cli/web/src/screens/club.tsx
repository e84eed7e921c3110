import { useMemo } from 'preact/hooks';
import { bundled } from '../bundled';
import type { Files, Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import type { Pickings } from '../keeping/disk';
import type { Model } from '../keeping/model';
import { logsAmong } from '../keeping/opening';
import type { ClubWork, Pair } from '../keeping/work';
import { Job } from '../parts/frame';
import { DropZone, FileChips, Fold, Menu, TextInput } from '../parts/inputs';
import { attemptOnce } from '../parts/notices';
import { Answered, BrokenSeal } from '../parts/report';
import { Share } from '../parts/share';

const isBegun = (pair: Pair): boolean => pair.some((part) => part.trim());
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
      {pairs.some((pair) => isBegun(pair) && !isWhole(pair)) && (
        <p class="doubt">A row counts only once it has both halves.</p>
      )}
    </>
  );
}

export function Club({ model }: { model: Model<ClubWork> }) {
  const { saved, logs, choices, same, settings } = model.work;
  const setChoices = model.setter('choices');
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
    const held = model.work.saved.files;
    // Two players may each send a game.turns, and the second must not take the first's place.
    const folder = held.some(({ name }) => found.files.has(name)) ? `more-${held.length}/` : '';
    model.set({
      logs: [...model.work.logs, ...found.logs.map(({ name }) => folder + name)],
      saved: { files: [...held, ...[...found.files].map(([name, bytes]) => ({ name: folder + name, bytes }))] },
    });
  };
  const samples = bundled.samples.filter(({ title }) => title);
  const trySamples = (): void =>
    attemptOnce('samples', () =>
      take({ files: samples.map(({ name, text }) => ({ name, file: new File([text], name) })) }),
    );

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
        {replied.reply?.seal.is_broken && (
          <BrokenSeal>A game in this table has been changed since it was sealed.</BrokenSeal>
        )}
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
      model={model}
      result={result}
    >
      <DropZone label="Drop logs, or a folder of them, here" take={take} withFolder>
        <FileChips names={logs} remove={(name) => model.set({ logs: logs.filter((log) => log !== name) })} />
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
      <Fold title="One player under two names" isUsed={same.some(isBegun)}>
        <Pairs labels={['This name', 'counts as']} pairs={same} set={model.setter('same')} />
      </Fold>
      <Fold title="The club's own rules" isUsed={settings.some(isBegun)}>
        <p class="soft">The manual's Settings page lists them.</p>
        <Pairs labels={['Setting', 'Value']} pairs={settings} set={model.setter('settings')} />
      </Fold>
    </Job>
  );
}
