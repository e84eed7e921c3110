import { useReply } from '../engine/use-reply';
import { fileNameFor, hasEnding, type Picked } from '../keeping/disk';
import { addDropped, removeDropped } from '../keeping/dropped';
import { mapsIn } from '../keeping/game-files';
import type { Model } from '../keeping/model';
import type { SavesWork, ScenarioWork } from '../keeping/work';
import { navigation } from '../navigation';
import { Job } from '../parts/frame';
import { DropZone, FileChips, Fold, Menu, TextInput } from '../parts/inputs';
import { Imported } from './imported';

export async function takeScenario(model: Model<ScenarioWork>, picked: Picked[]): Promise<void> {
  const wanted = picked.filter(({ name }) => hasEnding(name, '.scn', '.oob', '.map'));
  if (wanted.length === 0)
    throw new Error('A scenario ends in .scn, and its order of battle in .oob. Neither is among those files.');
  // The last scenario that is chosen is the one that is meant, even if it was chosen before.
  for (const { name } of wanted) removeDropped(model, name);
  await addDropped(model, wanted);
}

/** What the engine is to know of the club and the sides. Nothing while a side is half filled in. */
export function termsOf({ rules, first, sides }: ScenarioWork | SavesWork) {
  const begun = sides.filter((side) => side.some((half) => half.trim()));
  return begun.some((side) => side.some((half) => !half.trim()))
    ? undefined
    : { rules, first: first.trim(), sides: begun };
}

export const logNameFor = (scenario = ''): string => `${fileNameFor(scenario.replace(/^.*\/|\.scn$/gi, ''))}.turns`;

export function Terms({ model }: { model: Model<ScenarioWork | SavesWork> }) {
  const { rules, first, sides } = model.work;
  const setSides = model.setter('sides');
  const clubs = useReply('clubs', {}).reply ?? [];
  return (
    <>
      <div class="row">
        <Menu
          label="Club"
          value={rules || (clubs[0]?.words ?? '')}
          set={model.setter('rules')}
          options={clubs.map(({ words, label }) => [words, label])}
        />
      </div>
      <Fold
        title="Other sides than the French against the rest"
        isUsed={[first, ...sides.flat()].some((text) => text.trim())}
      >
        {sides.map((side, i) => (
          <div key={i === 0 ? 'one' : 'other'} class="row">
            <TextInput
              label={i === 0 ? 'One side' : 'The other side'}
              value={side[0]}
              set={(name) => setSides(sides.with(i, [name, side[1]]))}
            />
            <TextInput
              wide
              label="Its nations"
              hint="with commas between"
              value={side[1]}
              set={(nations) => setSides(sides.with(i, [side[0], nations]))}
            />
          </div>
        ))}
        <div class="row">
          <TextInput
            label="The side that moves first"
            hint="as in the scenario"
            value={first}
            set={model.setter('first')}
          />
        </div>
      </Fold>
      {!termsOf(model.work) && <p class="doubt">A side needs both its name and its nations.</p>}
    </>
  );
}

export function Scenario({ model }: { model: Model<ScenarioWork> }) {
  const files = model.work.saved.dropped;
  const names = [...files.keys()];
  const scenario = names.findLast((name) => hasEnding(name, '.scn'));
  const terms = termsOf(model.work);
  const call = scenario && terms ? { given: [scenario], gameFiles: names, isOver: false, ...terms } : undefined;
  const imported = useReply('scenario', call, files, 100);
  const start = (text: string): void => navigation.goOn(logNameFor(scenario), text, { maps: mapsIn(files) });
  const waiting = (
    <div class="waiting">
      <h2>The two armies will appear here</h2>
      <p>
        Scenarios are in the game's Scenarios folder, and orders of battle beside them or in OOBs. Give the scenario
        first, and you will be told which order of battle it needs. With its .map file, the objectives get their names.
      </p>
    </div>
  );
  return (
    <Job
      title="Start from a scenario"
      lead="For the Napoleonic Battles games. Every unit and leader comes in under the name that the game shows."
      help="saves"
      model={model}
      result={call ? <Imported replied={imported} onward="Start the log" take={start} /> : waiting}
    >
      <DropZone label="Drop the .scn and .oob files here" take={({ files: picked }) => takeScenario(model, picked)}>
        <FileChips names={names} remove={(name) => removeDropped(model, name)} />
      </DropZone>
      <Terms model={model} />
    </Job>
  );
}
