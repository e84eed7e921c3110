import { useMemo } from 'preact/hooks';
import { samplesIn } from '../bundled';
import type { Files, Question } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import type { Pickings } from '../keeping/disk';
import type { Model } from '../keeping/model';
import { logsAmong } from '../keeping/opening';
import type { CompareWork, GivenLog } from '../keeping/work';
import { Job } from '../parts/frame';
import { DropZone, FileChips, Menu } from '../parts/inputs';
import { Answered, BrokenSeal } from '../parts/report';
import { Share } from '../parts/share';

/** Both on one desk. If any of their names clash, each has a folder. */
function together(one: GivenLog, other: GivenLog): { files: Files; log: string; other: string } {
  const clash =
    [...one.files].some(([name, content]) => (other.files.get(name) ?? content) !== content) || one.log === other.log;
  const [a, b] = clash ? ['first/', 'second/'] : ['', ''];
  const under = (folder: string, files: Files) =>
    [...files].map(([name, content]) => [folder + name, content] as const);
  return { files: new Map([...under(a, one.files), ...under(b, other.files)]), log: a + one.log, other: b + other.log };
}

export function Compare({ model }: { model: Model<CompareWork> }) {
  const { side, saved } = model.work;
  const { records } = saved;
  // Other logs may have other sides.
  const setRecords = (changed: typeof records): void => model.set({ saved: { records: changed }, side: '' });
  const both = useMemo(() => records[0] && records[1] && together(records[0], records[1]), [records]);
  const outline = useReply('outline', both && { log: both.log }, both?.files);
  const sides = outline.reply?.lists.sides ?? [];
  const other = useReply('outline', both && { log: both.other }, both?.files);
  const mayPost =
    side || [outline, other].every(({ current, reply }) => current && reply?.reports.diff?.posting === 'as_shown');
  const question: Question | undefined = both && {
    question: 'diff',
    log: both.log,
    other: both.other,
    audience: side ? { kind: 'side', name: side } : undefined,
  };
  const replied = useReply('report', question, both?.files, 0, side);

  const take =
    (slot: number) =>
    async (pickings: Pickings): Promise<void> => {
      const { files, logs } = await logsAmong(pickings.files);
      if (logs.length > 2)
        throw new Error(`There are ${logs.length} logs among those files. Give just the one to compare.`);
      const given = logs.map(({ name }) => ({ log: name, files }));
      setRecords(given.length === 2 ? given : model.work.saved.records.with(slot, given[0]));
    };
  const trySample = (): void =>
    setRecords(samplesIn('dispute').map(([log, text]) => ({ log, files: new Map([[log, text]]) })));

  const result =
    both && question ? (
      <>
        <div class="toolbar">
          <Share
            question={question}
            posting={mayPost ? 'as_shown' : 'never'}
            isBehind={!replied.current}
            files={both.files}
            title="differences"
            disabled={!replied.reply?.html}
          />
        </div>
        {replied.reply?.seal.is_broken && (
          <BrokenSeal>One of these logs has been changed since it was sealed.</BrokenSeal>
        )}
        <Answered replied={replied} />
      </>
    ) : (
      <div class="waiting">
        <h2>The differences will appear here</h2>
        <p>
          Spelling, spacing and comments are no difference. You will see each statement that is, and what it does to the
          score.
        </p>
        <button type="button" onClick={trySample}>
          Try a sample dispute
        </button>
      </div>
    );
  return (
    <Job
      title="Compare two logs"
      lead="Two records of one game, or this week's copy and last week's."
      help="auditing"
      model={model}
      result={result}
    >
      {['Drop one log here', 'Drop the other log here'].map((label, slot) => (
        <DropZone key={label} label={label} take={take(slot)} withFolder>
          <FileChips
            names={records[slot] ? [records[slot].log] : []}
            remove={() => setRecords(records.with(slot, undefined))}
          />
        </DropZone>
      ))}
      {sides.length > 0 && (
        <div class="row">
          <Menu
            label="Show"
            value={side}
            set={model.setter('side')}
            options={[
              ['', 'Everything'],
              ...sides.map(({ value }): [string, string] => [value, `Only what ${value} may see`]),
            ]}
          />
        </div>
      )}
    </Job>
  );
}
