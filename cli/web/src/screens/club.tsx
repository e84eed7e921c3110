import { useMemo } from 'preact/hooks';
import { bundled, samplesIn } from '../bundled';
import { ask } from '../engine/client';
import type { Files, Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { download, hasEnding, type Pickings, SHEET_ENDINGS } from '../keeping/disk';
import type { Model } from '../keeping/model';
import { addClubFiles } from '../keeping/season';
import type { ClubWork, Pair } from '../keeping/work';
import { freshWork, navigation } from '../navigation';
import { Job } from '../parts/frame';
import { DropZone, FileChips, Fold, Menu, TextInput } from '../parts/inputs';
import { sentence } from '../parts/messages';
import { attemptOnce, tell, warn } from '../parts/notices';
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
  const { saved, logs, rules, player, choices, same, settings } = model.work;
  const setChoices = model.setter('choices');
  const files = useMemo((): Files => new Map(saved.files.map(({ name, bytes }) => [name, bytes])), [saved]);
  const question: Question = {
    question: 'standings',
    logs,
    rules,
    player,
    ...choices,
    same: same.filter(isWhole),
    whatIfs: settings.filter(isWhole),
  };
  const clubs = useReply('clubs', {}).reply ?? [];
  const replied = useReply('report', logs.length > 0 ? question : undefined, files, 200);

  const take = ({ files: picked }: Pickings): Promise<void> => addClubFiles(model, picked);
  const links = useMemo(() => ({ explain: model.setter('player') }), [model]);
  const save = (): void =>
    attemptOnce('season', async () => {
      const { text, messages } = await ask('season', question, files);
      if (text) download('season.csv', text);
      if (messages.length > 0)
        warn(messages.map((each) => `${sentence(each.text)} ${sentence(each.remedy)}`).join(' '));
      else tell('season.csv has a row for each game. Sheets of members and duties are not in it.');
    });
  const closeAnother = (): void => {
    const form = freshWork('close');
    const club = model.work.lastClub ?? rules;
    form.set({ season: model.id.value, entry: club ? { game: [{ club }] } : {} });
    navigation.go(form);
  };
  const samples = bundled.samples.filter(({ title }) => title);
  const trySamples = (): void =>
    attemptOnce('samples', () =>
      take({ files: samples.map(({ name, text }) => ({ name, file: new File([text], name) })) }),
    );

  const trySeason = (): void =>
    attemptOnce('samples', async () => {
      model.set({ rules: clubs.find(({ label }) => label.startsWith('ACWGC'))?.words ?? '' });
      await take({ files: samplesIn('season').map(([name, text]) => ({ name, file: new File([text], name) })) });
      // Real games are not to be added to it.
      model.set({ isSeason: false });
    });

  const result =
    logs.length > 0 ? (
      <>
        <div class="toolbar">
          {player && (
            <button type="button" class="primary" onClick={() => model.set({ player: '' })}>
              ← The table
            </button>
          )}
          <Share
            question={question}
            files={files}
            title={player || 'club table'}
            isBehind={!replied.current}
            disabled={!replied.reply?.html}
          />
          <button type="button" disabled={!replied.reply?.html} onClick={save}>
            Save the season
          </button>
        </div>
        {replied.reply?.seal.is_broken && (
          <BrokenSeal>A game in this table has been changed since it was sealed.</BrokenSeal>
        )}
        <Answered replied={replied} links={links} />
      </>
    ) : (
      <div class="waiting">
        <h2>The table will appear here</h2>
        <p>
          A sheet of results has a row for each game: Date, Scenario, a column for each side's players, Turns and
          Result. A sheet of members has Member, Side and Opening points.
        </p>
        <div class="actions">
          <button type="button" onClick={trySeason}>
            Try a sample season
          </button>
          <button type="button" onClick={trySamples}>
            Try the sample logs
          </button>
        </div>
      </div>
    );
  return (
    <Job
      title="Make a club's table"
      lead="Give the season's sheet of results, its logs, or both. Click a name for his service record."
      help="standings"
      model={model}
      result={result}
    >
      <DropZone label="Drop sheets, logs, or a folder of them, here" take={take} withFolder>
        <FileChips names={logs} remove={(name) => model.set({ logs: logs.filter((log) => log !== name) })} />
      </DropZone>
      <div class="actions">
        <button type="button" onClick={closeAnother}>
          Close another game
        </button>
      </div>
      <div class="row">
        {logs.some((name) => hasEnding(name, ...SHEET_ENDINGS)) && (
          <Menu
            label="Club of the sheets"
            value={rules}
            set={model.setter('rules')}
            options={[['', 'Choose…'], ...clubs.map(({ words, label }): Pair => [words, label])]}
          />
        )}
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
