import { useEffect, useState } from 'preact/hooks';
import type { Files } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { fileNameFor, hasEnding, type Picked, readAll } from '../keeping/disk';
import { Game } from '../keeping/game';
import { navigation, placeFor } from '../navigation';
import { Job } from '../parts/frame';
import { DropZone, FileChips, Menu, TextInput, without } from '../parts/inputs';
import { attempt } from '../parts/notices';
import { Imported } from './imported';

export function Scenario({ given }: { given?: Picked[] }) {
  const [files, setFiles] = useState<Files>(new Map());
  const [rules, setRules] = useState('');
  const [first, setFirst] = useState('');
  const [sides, setSides] = useState([
    ['', ''],
    ['', ''],
  ]);
  const clubs = useReply('clubs', {}).reply ?? [];

  const take = async (picked: Picked[]): Promise<void> => {
    const wanted = picked.filter(({ name }) => hasEnding(name, '.scn', '.oob'));
    if (wanted.length === 0)
      throw new Error('A scenario ends in .scn, and its order of battle in .oob. Neither is among those files.');
    const read = await readAll(wanted);
    setFiles((old) => new Map([...old, ...read]));
  };
  useEffect(() => given && attempt(() => take(given)), []);

  const names = [...files.keys()];
  const scenario = names.findLast((name) => hasEnding(name, '.scn'));
  const orders = names.filter((name) => hasEnding(name, '.oob'));
  const call = scenario
    ? { scenario, orders, rules, first: first.trim(), sides: sides.filter((side) => side.every(Boolean)) }
    : undefined;
  const imported = useReply('scenario', call, files, 100);
  const start = (text: string): void =>
    navigation.goOn(placeFor(Game.fresh(`${fileNameFor((scenario ?? '').replace(/^.*\/|\.scn$/gi, ''))}.turns`, text)));

  const waiting = (
    <div class="waiting">
      <h2>The two armies will appear here</h2>
      <p>
        Scenarios are in the game's Scenarios folder, and orders of battle beside them or in OOBs. Give the scenario
        first, and you will be told which order of battle it needs.
      </p>
    </div>
  );
  return (
    <Job
      title="Start from a scenario"
      lead="For the Napoleonic Battles games. Every unit and leader comes in under the name that the game shows."
      help="importing"
      result={scenario ? <Imported replied={imported} onward="Start the log" take={start} /> : waiting}
    >
      <DropZone label="Drop the .scn and .oob files here" take={({ files: picked }) => take(picked)}>
        <FileChips names={names} remove={(name) => setFiles(without(files, name))} />
      </DropZone>
      <div class="row">
        <Menu
          label="Club"
          value={rules || (clubs[0]?.words ?? '')}
          set={setRules}
          options={clubs.map(({ words, label }) => [words, label])}
        />
      </div>
      <details>
        <summary>Other sides than the French against the rest</summary>
        {sides.map((side, i) => (
          <div key={i === 0 ? 'one' : 'other'} class="row">
            <TextInput
              label={i === 0 ? 'One side' : 'The other side'}
              value={side[0] ?? ''}
              set={(name) => setSides(sides.with(i, side.with(0, name)))}
            />
            <TextInput
              wide
              label="Its nations"
              hint="with commas between"
              value={side[1] ?? ''}
              set={(nations) => setSides(sides.with(i, side.with(1, nations)))}
            />
          </div>
        ))}
        <div class="row">
          <TextInput label="The side that moves first" hint="as in the scenario" value={first} set={setFirst} />
        </div>
      </details>
    </Job>
  );
}
