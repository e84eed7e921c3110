import { useEffect, useMemo, useState } from 'preact/hooks';
import { samplesIn } from '../bundled';
import type { Files } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { type Picked, readAll } from '../keeping/disk';
import type { Keeper } from '../keeping/drafts';
import { Game } from '../keeping/game';
import { navigation, placeFor } from '../navigation';
import { Job } from '../parts/frame';
import { Cells, DropZone, FileChips, without } from '../parts/inputs';
import { attempt } from '../parts/notices';
import { Imported } from './imported';

export function Sheets({ keeper, kept, given }: { keeper: Keeper; kept: string[]; given?: Picked[] }) {
  const [dropped, setDropped] = useState<Files>(new Map());
  const [pasted, setPasted] = useState(kept);
  const take = async (picked: Picked[]): Promise<void> => {
    const read = await readAll(picked);
    setDropped((old) => new Map([...old, ...read]));
  };
  useEffect(() => given && attempt(() => take(given)), []);

  const files = useMemo(
    (): Files =>
      new Map([
        ...dropped,
        ...pasted.map((cells, i) => [`pasted cells ${i + 1}`, cells] as const).filter(([, cells]) => cells.trim()),
      ]),
    [dropped, pasted],
  );
  const imported = useReply(
    'sheets',
    files.size > 0 ? { sheets: [...files.keys()], bare: false } : undefined,
    files,
    150,
  );
  const keep = (cells: string[], unsaved: boolean): void =>
    keeper.keep({ title: 'Cells for a campaign', unsaved, work: { kind: 'sheets', pasted: cells } });
  const paste = (i: number, cells: string): void => {
    const changed = pasted.with(i, cells);
    setPasted(changed.at(-1) ? [...changed, ''] : changed);
    keep(changed.at(-1) ? [...changed, ''] : changed, changed.some(Boolean));
  };
  const start = (text: string): void => {
    keep(pasted, false);
    navigation.goOn(placeFor(Game.fresh('campaign.turns', text)));
  };

  const waiting = (
    <div class="waiting">
      <h2>The campaign will appear here</h2>
      <p>
        Each sheet needs a row of headings, such as Player, Side, Party, Rank and Email. The columns may be in any
        order.
      </p>
      <button type="button" onClick={() => setDropped(new Map(samplesIn('sheets')))}>
        Try the sample sheets
      </button>
    </div>
  );
  return (
    <Job
      title="Start a campaign"
      lead="Give your sheets of players, cities, units, leaders and battles, saved as CSV or pasted straight from the spreadsheet."
      help="importing"
      keeper={keeper}
      result={files.size > 0 ? <Imported replied={imported} onward="Start the log" take={start} /> : waiting}
    >
      <DropZone label="Drop the .csv files here" take={({ files: picked }) => take(picked)}>
        <FileChips names={[...dropped.keys()]} remove={(name) => setDropped(without(dropped, name))} />
      </DropZone>
      {pasted.map((cells, i) => (
        <Cells
          key={`cells ${i.toString()}`}
          label={i === 0 ? 'Or paste cells, with their headings' : `Paste sheet ${i + 1}`}
          value={cells}
          set={(text) => paste(i, text)}
        />
      ))}
    </Job>
  );
}
