import { useMemo } from 'preact/hooks';
import { samplesIn } from '../bundled';
import type { Files } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { addDropped, removeDropped, setDropped } from '../keeping/dropped';
import { Game } from '../keeping/game';
import type { Model } from '../keeping/model';
import type { SheetsWork } from '../keeping/work';
import { navigation } from '../navigation';
import { Job } from '../parts/frame';
import { Cells, DropZone, FileChips } from '../parts/inputs';
import { Imported } from './imported';

export function Sheets({ model }: { model: Model<SheetsWork> }) {
  const { pasted, saved } = model.work;
  const { dropped } = saved;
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
  const paste = (i: number, cells: string): void => {
    const changed = pasted.with(i, cells);
    model.set({ pasted: changed.at(-1) ? [...changed, ''] : changed });
  };
  const start = (text: string): void => navigation.goOn(Game.fresh('campaign.turns', text));

  const waiting = (
    <div class="waiting">
      <h2>The campaign will appear here</h2>
      <p>
        Each sheet needs a row of headings, such as Player, Side, Party, Rank and Email. The columns may be in any
        order.
      </p>
      <button type="button" onClick={() => setDropped(model, new Map(samplesIn('sheets')))}>
        Try the sample sheets
      </button>
    </div>
  );
  return (
    <Job
      title="Start a campaign"
      lead="Give your sheets of players, cities, units, leaders and battles, saved as CSV or pasted straight from the spreadsheet."
      help="importing"
      model={model}
      result={files.size > 0 ? <Imported replied={imported} onward="Start the log" take={start} /> : waiting}
    >
      <DropZone label="Drop the .csv files here" take={({ files: picked }) => addDropped(model, picked)}>
        <FileChips names={[...dropped.keys()]} remove={(name) => removeDropped(model, name)} />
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
