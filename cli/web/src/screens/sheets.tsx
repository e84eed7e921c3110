import { useMemo, useRef } from 'preact/hooks';
import { samplesIn } from '../bundled';
import type { Files } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { fileNameFor } from '../keeping/disk';
import { addDropped, removeDropped, setDropped } from '../keeping/dropped';
import type { Model } from '../keeping/model';
import type { SheetsWork } from '../keeping/work';
import { navigation } from '../navigation';
import { Job } from '../parts/frame';
import { Cells, DropZone, FileChips, TextInput } from '../parts/inputs';
import { Imported } from './imported';

export function Sheets({ model }: { model: Model<SheetsWork> }) {
  const { title, pasted, saved } = model.work;
  const { dropped } = saved;
  const files = useMemo(
    (): Files =>
      new Map([
        ...dropped,
        ...pasted.map((cells, i) => [`pasted cells ${i + 1}`, cells] as const).filter(([, cells]) => cells.trim()),
      ]),
    [dropped, pasted],
  );
  const imported = useReply('sheets', files.size > 0 ? { sheets: [...files.keys()], title } : undefined, files, 150);
  const paste = (i: number, cells: string): void => {
    const changed = pasted.with(i, cells);
    model.set({ pasted: changed.at(-1) ? [...changed, ''] : changed });
  };
  const naming = useRef<HTMLFormElement>(null);
  const start = (text: string): void => {
    if (naming.current?.reportValidity()) navigation.goOn(`${fileNameFor(title)}.turns`, text);
  };
  const trySample = (): void => {
    model.set({ title: title || 'The River War' });
    setDropped(model, new Map(samplesIn('sheets')));
  };

  const waiting = (
    <div class="waiting">
      <h2>The campaign will appear here</h2>
      <p>
        Each sheet needs a row of headings, such as Player, Side, Party, Rank, Office and Email. The columns may be in
        any order.
      </p>
      <button type="button" onClick={trySample}>
        Try the sample sheets
      </button>
    </div>
  );
  return (
    <Job
      title="Start a campaign"
      lead="Give your workbook of players, cities and units, or its sheets as CSV, or cells pasted straight from the spreadsheet."
      help="bookkeeping"
      model={model}
      result={files.size > 0 ? <Imported replied={imported} onward="Start the log" take={start} /> : waiting}
    >
      <form class="row" ref={naming} onSubmit={(event) => event.preventDefault()}>
        <TextInput
          wide
          required
          label="The campaign's name"
          hint="It heads every report and letter"
          value={title}
          set={model.setter('title')}
        />
      </form>
      <DropZone label="Drop the .xlsx or .csv files here" take={({ files: picked }) => addDropped(model, picked)}>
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
